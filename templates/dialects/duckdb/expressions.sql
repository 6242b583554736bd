{# DuckDB. Every engine's expressions.sql has these same macros and settings; their contracts stand here. #}
{% import "dialects/duckdb/_files.sql" as files %}
{% from "measures/_pieces.sql" import one_is_whole %}
{# `read(layout, row_number)` is a file's records, to follow FROM. #}
{% set reads_files, read = true, files.relation %}
{% set types = {"small": "SMALLINT", "int": "INTEGER", "big": "BIGINT", "key": "UBIGINT",
    "real": "DOUBLE", "label": "VARCHAR", "text": "VARCHAR", "time": "TIMESTAMP"} %}
{% set one_row = "(SELECT 1) one_row" %}
{% set now = "CAST(now() AT TIME ZONE 'UTC' AS TIMESTAMP)" %}

{# ---- Quoting. Templates use the filters `literal` and `quoted`, which call these. ---- #}

{% macro identifier(name, plain) %}"{{ name | replace('"', '""') }}"{% endmacro %}
{% macro escape(text) %}{{ text }}{% endmacro %}
{% macro unicode(text) %}decode(from_hex('{{ text.encode().hex() }}')){% endmacro %}

{# ---- Values ---- #}

{# To follow FROM: a row for each of some texts, in one column. #}
{% macro texts(values, column) %}(SELECT unnest([{{ values | map("literal") | join(", ") }}]) AS {{ column }}){% endmacro %}
{# A query of these rows. `write` makes SQL of a value. #}
{% macro rows(rows, write) -%}
SELECT * FROM (VALUES {% for row in rows %}({% for value in row %}{{ write(value) }}{{ ", " if not loop.last }}{% endfor %}){{ ",\n" if not loop.last }}{% endfor %}) given
{%- endmacro %}
{# A query of each row of `table`, once for each item. The caller gets an item, and whether to name its columns. #}
{% macro stacked(items, table) %}{% for item in items %}{{ "\nUNION ALL " if not loop.first }}SELECT {{ caller(item, loop.first) }} FROM {{ table }}{% endfor %}{% endmacro %}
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
{# A source's column as its input holds it (`figures` if it has no words), that as trimmed text or null, and whether
   the input is a copy, so that the source is read once. #}
{% macro column(name) %}{{ name }}{% endmacro %}
{% macro figures(name) %}{{ name }}{% endmacro %}
{% macro trimmed(name) %}NULLIF(TRIM({{ text(name) }}), ''){% endmacro %}
{% set copies_sources = false %}
{# Whether a source's column, of text or numbers, holds the year. #}
{% macro is_year(name, year) %}TRIM({{ text(name) }}) = '{{ year }}'{% endmacro %}
{# Computed text, as a column of a scratch table. #}
{% macro stored(value) %}{{ value }}{% endmacro %}
{# Texts joined: `concat` passes over a null, and `append` is null if either is. #}
{% macro concat(texts) %}concat({{ texts | join(", ") }}){% endmacro %}
{% macro append(one, other) %}{{ one }} || {{ other }}{% endmacro %}
{# What a row finds its spelling by: one value, never null, for some columns of an input. See record_key. #}
{% macro spelling(names) -%}
hash({% for name in names %}{{ name }}, CASE WHEN typeof({{ name }}) = 'VARCHAR' THEN 'key' || {{ name }} END{{ ", " if not loop.last }}{% endfor %})
{%- endmacro %}
{# YYYY-MM-DD text, a whole number of days later, or null if it is no date. #}
{% macro add_days(date, days) %}CAST(TRY_CAST({{ date }} AS DATE) + CAST({{ days }} AS INTEGER) AS VARCHAR){% endmacro %}
{# An aggregate: the distinct texts that are not null, in order, with a mark between them. #}
{% macro joined(value, mark) %}list_aggregate(list_sort(list_distinct(list({{ value }}))), 'string_agg', {{ mark | literal }}){% endmacro %}
{% macro bytes(value) %}strlen({{ value }}){% endmacro %}
{% macro bit_and(one, other) %}(({{ one }}) & ({{ other }})){% endmacro %}
{# An aggregate: the bits that any row has. `bits` lists those that can occur. #}
{% macro bit_union(value, bits) %}bit_or({{ value }}){% endmacro %}
{# The whole quotient of two whole numbers that are not negative. #}
{% macro div(value, divisor) %}(({{ value }}) // {{ divisor }}){% endmacro %}

{# Text as a `key`: a hash of about 64 bits that may differ between engines. hash() alone collides
   on ids that differ at every eighth place; the shifted copy moves those places. #}
{% macro record_key(value) %}hash({{ value }}, concat('key', {{ value }})){% endmacro %}
{# The MD5 of text that is not null, as 32 lower-case hex digits. Only ASCII is sure to give the same on every engine. #}
{% macro md5(value) %}md5({{ value }}){% endmacro %}
{# Text as a whole number below 2^28 that is the same on every engine. #}
{% macro digest(value) %}CAST('0x' || substr(md5({{ value }}), 1, 7) AS INTEGER){% endmacro %}
{# Whole numbers as one `key` above 2, or null if one is. The first is below 10^15, the others below 10^9. #}
{% macro block_key(values) %}CASE WHEN {{ values | listed(after=" IS NOT NULL", by=" AND ") }} THEN hash({{ values | join(", ") }}) | 1 END{% endmacro %}

{# Null for ''. Under a CASE, nullif() would compute the text twice. #}
{% macro _filled() %}list_filter([{{ caller() }}], lambda text_: text_ <> '')[1]{% endmacro %}

{# Folding (sqlmpi/db/folding.py) is `letters`, which keeps punctuation, and then `spaced`, which does not.
   translate() reads its table anew for each row, so it comes last. Each match is costly, so a lone space is none. #}
{% macro fold(value) %}{{ spaced(letters(value)) }}{% endmacro %}
{% macro spaced(value) %}{% call _filled() %}trim(regexp_replace({{ value }}, ' [ -/:-@[-`{-~]+|[!-/:-@[-`{-~][ -/:-@[-`{-~]*', ' ', 'g')){% endcall %}{% endmacro %}
{% macro letters(value) -%}
{% set table = fold_table() %}
{% set not_only_accented %}[^ -&(-_a-~{{ table.accented }}]{% endset %}
upper(CASE
    WHEN NOT regexp_matches({{ value }}, '[^ -&(-_a-~]') THEN {{ value }}
    WHEN NOT regexp_matches({{ value }}, {{ not_only_accented | literal }})
    THEN strip_accents({{ value }})
    ELSE {{ "replace(" * table.spelled_out | length }}translate({{ value }},
        {{ table.source | literal }},
        {{ table.target | literal }})
{% for letter, spelling in table.spelled_out.items() %}
        , {{ letter | literal }}, '{{ spelling }}')
{% endfor %}
    END)
{%- endmacro %}

{# Patterns are Python strings, in the syntax that POSIX, RE2 and Java share. No result is ''. #}
{% macro matches(value, pattern) %}regexp_matches({{ value }}, {{ pattern | literal }}){% endmacro %}
{% macro substitute(value, pattern, new) %}{{ rewrite(value, [(pattern, new)]) }}{% endmacro %}
{# Several substitutions in turn, each a pattern and its new text. Nesting `substitute` would double the work at each. #}
{% macro rewrite(value, rules) -%}
{% call _filled() %}{{ "regexp_replace(" * rules | length }}{{ value }}{% for pattern, new in rules %}, {{ pattern | literal }}, {{ new | literal }}, 'g'){% endfor %}{% endcall %}
{%- endmacro %}
{% macro extract(value, pattern, group) %}{% call _filled() %}regexp_extract({{ value }}, {{ pattern | literal }}, {{ group }}){% endcall %}{% endmacro %}
{# What stands at a place (SQL; from 1, or the number -1 for the last) between single characters. #}
{% macro piece(value, mark, place) %}nullif(split_part({{ value }}, {{ mark | literal }}, {{ place }}), ''){% endmacro %}
{# The last characters, or all of a shorter text. #}
{% macro ending(value, length) %}right({{ value }}, {{ length }}){% endmacro %}
{# Follows the last table of a FROM: repeats each row with `alias`.pos from 1 to `count` (SQL). #}
{% macro each(count, alias) %}CROSS JOIN unnest(range(1, {{ count }} + 1)) {{ alias }}(pos){% endmacro %}
{# A query (code, item): each run of `count` words of each `val` of a table, or all of a shorter one. #}
{% macro words(values, count) -%}
SELECT code, concat_ws(' '{% for skipped in range(count) %}, unnest(parts[{{ skipped + 1 }}:{{ skipped }} + runs]){% endfor %}) AS item
FROM (SELECT code, string_split(val, ' ') AS parts, greatest(len(parts) - {{ count - 1 }}, 1) AS runs FROM {{ values }}) split
{%- endmacro %}
{# To follow FROM: the items (code, key_code) that two values share, as a and b. With a plain b.key_code = a.key_code
   DuckDB may join the tables first, which pairs every two values with a common word. #}
{% macro shared(one, other, ones, others) -%}
{{ ones }} a CROSS JOIN {{ others }} b
    WHERE a.code = {{ one }} AND b.code = {{ other }} AND b.key_code = a.key_code + {{ one }} - a.code
{%- endmacro %}

{# A measure that mentions this function is computed once for each distinct pair of values. #}
{% set slow_call = none %}
{# These four take ASCII text that is not null. The first is cheap, and holds if so few edits are enough. #}
{% macro within_edits(one, other, edits) -%}
abs(strlen({{ one }}) - strlen({{ other }})) <= {{ edits }}
{%- if edits == 1 %} AND CASE WHEN strlen({{ one }}) = strlen({{ other }}) THEN mismatches({{ one }}, {{ other }}) <= 1 ELSE true END{% endif %}
{%- if edits < 10 %} AND {{ one_is_whole(one, other, edits | int) }}{% endif %}
{%- endmacro %}
{# For texts that may be long, `most` says that any number will do for more edits than that. Texts so close differ
   by at most twice as many in each stretch, and the work grows with the square of the length. #}
{% macro edit_distance(one, other, most=none) -%}
{% if most -%}
CASE WHEN strlen({{ one }}) > 64 AND list_max(list_transform(range(1, strlen({{ one }}), 32),
    lambda at_: levenshtein(substr({{ one }}, at_, 32), substr({{ other }}, at_, 32)))) > {{ 2 * most }} THEN {{ most + 1 }} ELSE levenshtein({{ one }}, {{ other }}) END
{%- else %}levenshtein({{ one }}, {{ other }}){% endif %}
{%- endmacro %}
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
   Run such a statement with Joins.SIDES or Joins.WRITTEN. #}
{% set apart = "" %}
{# As `apart`, for a subquery that must not be run again for each row that is joined to it. #}
{% set whole = "" %}
{# Follows the AS of a CTE that is cheaper to read again than to store. #}
{% set inlined = "NOT MATERIALIZED " %}
{# Whether it can plan a query of dozens of named subqueries that read each other. #}
{% set plans_long_queries = true %}
{# What starts the name of a bind variable in a query that is printed for others to run. #}
{% set bind_mark = "$" %}
{# A query whose rows fit in memory and are costly to work on; `column` is never negative. A filtered join hands on a few
   rows at a time, which makes that work three times as slow, and a small table gives it to one thread. A join that
   matches nothing gathers the rows first. #}
{% macro gathered(query, column) -%}
SELECT gathered.* FROM (SELECT random() AS chance) nothing RIGHT JOIN (
    {{ query | indent }}
) gathered ON chance + {{ column }} < 0
{%- endmacro %}
{% macro once(value) %}unnest([{{ value }}]){% endmacro %}
