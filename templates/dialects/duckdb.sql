{# DuckDB. Every dialect file has these same macros and settings; their contracts stand here. #}
{% import "files/read.sql" as files %}
{# `read(layout, row_number)` is a file's records, to follow FROM. #}
{% set reads_files, read = true, files.relation %}
{% set types = {"small": "SMALLINT", "int": "INTEGER", "big": "BIGINT", "key": "UBIGINT",
    "real": "DOUBLE", "label": "VARCHAR", "text": "VARCHAR", "time": "TIMESTAMP"} %}
{% set one_row = "(SELECT 1) one_row" %}
{% set now = "CAST(now() AT TIME ZONE 'UTC' AS TIMESTAMP)" %}
{# The tables and views of the working schema, as one column `name` in lower case. #}
{% set catalog = "(SELECT lower(table_name) AS name FROM information_schema.tables
    WHERE table_catalog = current_database() AND table_schema = current_schema())" %}

{# ---- Statements ---- #}

{% macro script(statements, about) %}
-- {{ about.title }}
{% for line in about.notes %}
-- {{ line }}
{% endfor %}
{% for statement in statements %}

{% if statement.label %}
-- {{ statement.stage }}: {{ statement.label }}
{% endif %}
{{ statement.sql }};
{% endfor %}
{% endmacro %}

{% macro open_session() %}
{% call emit("no result depends on row order, and keeping it costs memory") %}SET preserve_insertion_order = false{% endcall %}
{% endmacro %}

{# DuckDB takes a pass for a few pairs, and would hold them all in memory to look values up. #}
{% macro planned(select) %}
{% set off = "build_side_probe_side,join_order,compressed_materialization" if in_order in select
    else "build_side_probe_side" if apart in select %}
{% if off %}{% call emit() %}SET disabled_optimizers = '{{ off }}'{% endcall %}{% endif %}
{{ caller() }}
{% if off %}{% call emit() %}RESET disabled_optimizers{% endcall %}{% endif %}
{% endmacro %}
{# Where runs share scratch tables: stops if another is under way, and drops what a dead one left. #}
{% macro take_scratch() %}{% endmacro %}

{# A scratch table. A temporary one never reaches the database file, even in a killed run. #}
{% macro create(name, label="") %}
{% set select = caller() %}
{% call planned(select) %}{% call emit(label, scratch=name, makes=name if staged else none) %}
CREATE OR REPLACE {{ "" if staged else "TEMPORARY " }}TABLE {{ name }} AS
{{ select }}
{% endcall %}{% endcall %}
{% endmacro %}

{% macro insert(name, label="", columns=()) %}
{% set select = caller() %}
{% call planned(select) %}{% call emit(label) %}
INSERT INTO {{ name }}{{ " (%s)" % columns | join(", ") if columns }}
{{ select }}
{% endcall %}{% endcall %}
{% endmacro %}

{# Around an insert of ids, which never repeat: compressing them takes longer than writing them. #}
{% macro uncompressed() %}
{% call emit() %}SET disabled_compression_methods = 'fsst,dict_fsst,zstd'{% endcall %}
{{ caller() }}
{% call emit() %}RESET disabled_compression_methods{% endcall %}
{% endmacro %}

{% macro drop(name) %}
{% call emit(dropped=name) %}DROP TABLE IF EXISTS {{ "" if staged else "temp." }}{{ name }}{% endcall %}
{% endmacro %}

{# For look-ups by correlated subquery, which DuckDB turns into hash joins. #}
{% macro index(name, columns) %}{% endmacro %}

{# A query whose rows Python reads under the name `result`. #}
{% macro query(result, label="") %}
{% set select = caller() %}
{% call planned(select) %}{% call emit(label, result=result) %}{{ select }}{% endcall %}{% endcall %}
{% endmacro %}

{# Stops the run with "sqlmpi: " and the least `message`, if the query has a row. #}
{% macro check(label="") %}
{% set select = caller() %}
{% call emit(label) %}
SELECT error('sqlmpi: ' || message) FROM (SELECT min(message) AS message FROM (
{{ select }}
) offending) WHERE message IS NOT NULL
{% endcall %}
{% endmacro %}

{# A published or durable table: made if absent, and given any of `columns` that it lacks. #}
{% macro permanent(name, columns, grows=()) %}
{% call emit(makes=name) %}
CREATE TABLE IF NOT EXISTS {{ name }} (
{% for column, kind in columns.items() %}
    {{ column }} {{ types[kind] }}{{ "," if not loop.last }}
{% endfor %}
)
{% endcall %}
{% for column in grows %}
{% call emit() %}ALTER TABLE {{ name }} ADD COLUMN IF NOT EXISTS {{ column }} {{ types[columns[column]] }}{% endcall %}
{% endfor %}
{% endmacro %}

{% macro view(name) %}
{% set select = caller() %}
{% call emit(makes=name) %}
CREATE OR REPLACE VIEW {{ name }} AS
{{ select }}
{% endcall %}
{% endmacro %}

{# Readers see all that happens inside, or none of it. Only remove, insert and check go inside. #}
{% macro together() %}
{% call emit() %}BEGIN TRANSACTION{% endcall %}
{{ caller() }}
{% call emit() %}COMMIT{% endcall %}
{% endmacro %}

{% macro remove(name, condition) %}
{% call emit() %}DELETE FROM {{ name }} WHERE {{ condition }}{% endcall %}
{% endmacro %}

{# ---- Quoting. Templates use the filters `literal` and `quoted`, which call these. ---- #}

{% macro identifier(name, plain) %}"{{ name | replace('"', '""') }}"{% endmacro %}
{% macro escape(text) %}{{ text }}{% endmacro %}
{% macro unicode(text) %}decode(from_hex('{{ text.encode().hex() }}')){% endmacro %}

{# ---- Values ---- #}

{% macro cast(value, kind) %}CAST({{ value }} AS {{ types[kind] }}){% endmacro %}
{# A Python number as a double. #}
{% macro real(number) %}{{ number }}{{ "e0" if "e" not in number | string }}{% endmacro %}
{# A value of any type as text: a date as ISO, a whole number without a fraction. #}
{% macro text(value) -%}
CASE WHEN typeof({{ value }}) SIMILAR TO 'DOUBLE|FLOAT|DECIMAL.*'
    THEN regexp_replace(CAST({{ value }} AS VARCHAR), '[.]0*$', '') ELSE CAST({{ value }} AS VARCHAR) END
{%- endmacro %}
{# Text as a double, or null if it is no number. #}
{% macro number(value) %}TRY_CAST({{ value }} AS DOUBLE){% endmacro %}
{# A join condition on two values of one type, of any type, that also holds if both are null. #}
{% macro same(one, other) %}{{ one }} IS NOT DISTINCT FROM {{ other }}{% endmacro %}
{# The whole quotient of two whole numbers that are not negative. #}
{% macro div(value, divisor) %}(({{ value }}) // {{ divisor }}){% endmacro %}

{# Text as a `key`: a hash of about 64 bits that may differ between engines. hash() alone collides
   on ids that differ at every eighth place; the shifted copy moves those places. #}
{% macro record_key(value) %}hash({{ value }}, 'key' || {{ value }}){% endmacro %}
{# Text as a whole number below 2^28 that is the same on every engine. #}
{% macro digest(value) %}CAST('0x' || substr(md5({{ value }}), 1, 7) AS INTEGER){% endmacro %}
{# Whole numbers, none of them null, as one `key` above 0. #}
{% macro block_key(values) %}(hash({{ values | join(", ") }}) | 1){% endmacro %}

{# See sqlmpi/sql/folding.py. translate() reads its table anew for each row, so it comes last. #}
{% macro fold(value) -%}
{% set table = fold_table() %}
nullif(trim(regexp_replace(upper(CASE
    WHEN NOT regexp_matches({{ value }}, '[^ -&(-_a-~]') THEN {{ value }}
    WHEN NOT regexp_matches({{ value }}, {{ ("[^ -&(-_a-~" ~ table.accented ~ "]") | literal }})
    THEN strip_accents({{ value }})
    ELSE {{ "replace(" * table.spelled_out | length }}translate({{ value }},
        {{ table.source | literal }},
        {{ table.target | literal }})
{% for letter, spelling in table.spelled_out.items() %}
        , {{ letter | literal }}, '{{ spelling }}')
{% endfor %}
    END), '[ -/:-@[-`{-~]+', ' ', 'g')), '')
{%- endmacro %}

{# Patterns are Python strings, in the syntax that POSIX, RE2 and Java share. No result is ''. #}
{% macro matches(value, pattern) %}regexp_matches({{ value }}, {{ pattern | literal }}){% endmacro %}
{% macro substitute(value, pattern, new) %}nullif(regexp_replace({{ value }}, {{ pattern | literal }}, {{ new | literal }}, 'g'), ''){% endmacro %}
{% macro extract(value, pattern, group) %}nullif(regexp_extract({{ value }}, {{ pattern | literal }}, {{ group }}), ''){% endmacro %}
{# What stands at a place (SQL; from 1, or the number -1 for the last) between single characters. #}
{% macro piece(value, mark, place) %}nullif(split_part({{ value }}, {{ mark | literal }}, {{ place }}), ''){% endmacro %}
{# The last characters, or all of a shorter text. #}
{% macro ending(value, length) %}right({{ value }}, {{ length }}){% endmacro %}
{# Follows the last table of a FROM: repeats each row with `alias`.pos from 1 to `count` (SQL). #}
{% macro each(count, alias) %}CROSS JOIN unnest(range(1, {{ count }} + 1)) {{ alias }}(pos){% endmacro %}
{# A query (code, pos, word): what stands between the spaces of each `val` of a table, from 1. #}
{% macro words(values) -%}
SELECT code, unnest(range(1, len(parts) + 1)) AS pos, nullif(unnest(parts), '') AS word
FROM (SELECT code, string_split(val, ' ') AS parts FROM {{ values }}) split
{%- endmacro %}
{# To follow FROM: the items (code, k) that two values share, as a and b. With a plain b.k = a.k
   DuckDB may join the tables first, which pairs every two values with a common word. #}
{% macro shared(one, other, ones, others) -%}
{{ ones }} a CROSS JOIN {{ others }} b
    WHERE a.code = {{ one }} AND b.code = {{ other }} AND b.k = a.k + {{ one }} - a.code
{%- endmacro %}

{# These three take ASCII text that is not null. #}
{% macro edit_distance(one, other) %}levenshtein({{ one }}, {{ other }}){% endmacro %}
{# Exact at `floor` and above. The built-in leaves out the prefix bonus where Jaro is under 0.7,
   which UTL_MATCH gives; that can only show up to 0.82. #}
{% macro jaro_winkler(one, other, floor=0) -%}
{% if floor > 0.82 -%}
jaro_winkler_similarity({{ one }}, {{ other }})
{%- else -%}
(1 - (1 - jaro_similarity({{ one }}, {{ other }})) * CASE
{% for length in (4, 3, 2, 1) %}
    WHEN left({{ one }}, {{ length }}) = left({{ other }}, {{ length }}) THEN {{ real(1 - length / 10) }}
{% endfor %}
    ELSE 1 END)
{%- endif %}
{%- endmacro %}
{# Of one or more letters A to Z. #}
{% macro soundex(value) -%}
rpad(left({{ value }}, 1) || replace(substr(regexp_replace(translate(
    left({{ value }}, 1) || regexp_replace(substr({{ value }}, 2), '[HW]', '', 'g'),
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '01230120022455012623010202'),
    '(1)1+|(2)2+|(3)3+|(4)4+|(5)5+|(6)6+', '\1\2\3\4\5\6', 'g'), 2), '0', ''), 4, '0')
{%- endmacro %}

{# Two ways to keep an optimiser from computing a costly column once for each mention of it:
   `apart` follows the SELECT of the subquery, and `once` wraps a column that is then filtered.
   In a statement that uses `apart`, write the smaller side of a join on the right. #}
{% set apart = "/* as written */ " %}
{# Follows a SELECT whose joins, and all others of its statement, are best made in the order written. #}
{% set in_order = "/* joins in order */ " %}
{% macro once(value) %}unnest([{{ value }}]){% endmacro %}
