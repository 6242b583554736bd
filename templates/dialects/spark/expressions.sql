{# Spark SQL 4.3. The macros' contracts stand in ../duckdb/expressions.sql. #}
{% import "dialects/spark/_files.sql" as files %}
{% set reads_files, read = true, files.read %}
{% set types = {"small": "SMALLINT", "int": "INT", "big": "BIGINT", "key": "BIGINT",
    "real": "DOUBLE", "label": "STRING", "text": "STRING", "time": "TIMESTAMP_NTZ"} %}
{% set one_row = "(SELECT 1) one_row" %}
{% set now = "localtimestamp()" %}

{# ---- Quoting ---- #}

{% macro identifier(name, plain) %}`{{ name | replace("`", "``") }}`{% endmacro %}
{# spark-sql would take ${name} for a variable. #}
{% macro escape(text) %}{{ text | replace("\\", "\\\\") | replace("${", "\\u0024{") }}{% endmacro %}
{% macro unicode(text) %}CAST(X'{{ text.encode().hex() }}' AS STRING){% endmacro %}

{# ---- Values ---- #}

{% macro texts(values, column) %}(SELECT explode(array({{ values | map("literal") | join(", ") }})) AS {{ column }}){% endmacro %}
{% macro rows(rows, write) -%}
SELECT * FROM (VALUES {% for row in rows %}({% for value in row %}{{ write(value) }}{{ ", " if not loop.last }}{% endfor %}){{ ",\n" if not loop.last }}{% endfor %}) given
{%- endmacro %}
{# Each branch of a UNION ALL would be a scan, with its own tasks and generated code. #}
{% macro stacked(items, table) -%}
SELECT inline(array({% for item in items %}struct({{ caller(item, true) }}){{ ",\n    " if not loop.last }}{% endfor %})) FROM {{ table }}
{%- endmacro %}
{% macro cast(value, kind) %}CAST({{ value }} AS {{ types[kind] }}){% endmacro %}
{% macro real(number) %}{{ number }}D{% endmacro %}
{# Java writes ten million as 1.0E7. The planner decides the CASE, as typeof() is a constant. #}
{% macro text(value) -%}
{% set written = cast(value, "text") %}
CASE WHEN typeof({{ value }}) IN ('double', 'float') THEN coalesce(
        regexp_replace(CAST(TRY_CAST({{ written }} AS DECIMAL(38, 20)) AS STRING), '[.]?0*$', ''), {{ written }})
    WHEN typeof({{ value }}) LIKE 'decimal%' THEN regexp_replace({{ written }}, '[.]0*$', '') ELSE {{ written }} END
{%- endmacro %}
{# Java reads 12F and 12D as 12. #}
{% macro number(value) %}CASE WHEN NOT regexp_like({{ value }}, '[0-9.][DFdf]') THEN TRY_CAST({{ value }} AS DOUBLE) END{% endmacro %}
{% macro column(name) %}{{ name }}{% endmacro %}
{% macro figures(name) %}{{ name }}{% endmacro %}
{% macro trimmed(name) %}NULLIF(TRIM({{ text(name) }}), ''){% endmacro %}
{% set copies_sources = false %}
{% macro is_year(name, year) %}TRIM({{ text(name) }}) = '{{ year }}'{% endmacro %}
{% macro stored(value) %}{{ value }}{% endmacro %}
{% macro concat(texts) %}concat_ws('', {{ texts | join(", ") }}){% endmacro %}
{% macro append(one, other) %}{{ one }} || {{ other }}{% endmacro %}
{# xxhash64 passes over a null. #}
{% macro spelling(names) %}xxhash64({% for name in names %}{{ name }}, isnull({{ name }}){{ ", " if not loop.last }}{% endfor %}){% endmacro %}
{% macro add_days(date, days) %}CAST(date_add(TRY_CAST({{ date }} AS DATE), CAST({{ days }} AS INT)) AS STRING){% endmacro %}
{% macro joined(value, mark) %}nullif(array_join(array_sort(collect_set({{ value }})), {{ mark | literal }}), ''){% endmacro %}
{% macro bytes(value) %}octet_length({{ value }}){% endmacro %}
{% macro bit_union(value, bits) %}bit_or({{ value }}){% endmacro %}
{% macro bit_and(one, other) %}(({{ one }}) & ({{ other }})){% endmacro %}
{% macro div(value, divisor) %}(({{ value }}) DIV {{ divisor }}){% endmacro %}

{% macro record_key(value) %}shiftrightunsigned(xxhash64({{ value }}), 1){% endmacro %}
{% macro md5(value) %}md5({{ value }}){% endmacro %}
{% macro digest(value) %}CAST(conv(substr(md5({{ value }}), 1, 7), 16, 10) AS INT){% endmacro %}
{# A number's hash depends on its type. #}
{% macro block_key(values) %}CASE WHEN {{ values | listed(after=" IS NOT NULL", by=" AND ") }} THEN shiftrightunsigned(xxhash64({{ values | listed("bigint(", ")") }}), 1) | 1 END{% endmacro %}

{% macro fold(value) %}{{ spaced(letters(value)) }}{% endmacro %}
{% macro spaced(value) %}nullif(trim(regexp_replace({{ value }}, '[\\p{Punct} ]+', ' ')), ''){% endmacro %}
{% macro letters(value) -%}
{% set table = fold_table() %}
upper(CASE
    WHEN NOT regexp_like({{ value }}, '[^ -&(-_a-~]') THEN {{ value }}
    ELSE {{ "replace(" * table.spelled_out | length }}translate({{ value }},
        {{ table.source | literal }},
        {{ table.target | literal }})
{% for letter, spelling in table.spelled_out.items() %}
        , {{ letter | literal }}, '{{ spelling }}')
{% endfor %}
    END)
{%- endmacro %}

{% macro matches(value, pattern) %}regexp_like({{ value }}, {{ java_pattern(pattern) | literal }}){% endmacro %}
{% macro substitute(value, pattern, new) %}{{ rewrite(value, [(pattern, new)]) }}{% endmacro %}
{% macro rewrite(value, rules) -%}
nullif({{ "regexp_replace(" * rules | length }}{{ value }}
{%- for pattern, new in rules %}, {{ java_pattern(pattern) | literal }}, {{ java_replacement(new) | literal }}){% endfor %}, '')
{%- endmacro %}
{% macro extract(value, pattern, group) %}nullif(regexp_extract({{ value }}, {{ java_pattern(pattern) | literal }}, {{ group }}), ''){% endmacro %}
{% macro piece(value, mark, place) %}nullif(split_part({{ value }}, {{ mark | literal }}, {{ place }}), ''){% endmacro %}
{% macro ending(value, length) %}right({{ value }}, {{ length }}){% endmacro %}
{# sequence(1, 0) would count down. #}
{% macro each(count, alias) -%}
CROSS JOIN LATERAL explode(CASE WHEN {{ count }} > 0 THEN sequence(1, int({{ count }})) END) {{ alias }}(pos)
{%- endmacro %}
{% macro words(values, count) -%}
SELECT code, array_join(slice(parts, p.pos, {{ count }}), ' ') AS item
FROM (SELECT code, split(val, ' ') AS parts FROM {{ values }}) v {{ each("greatest(size(parts) - %d, 1)" % (count - 1), "p") }}
{%- endmacro %}
{# Given equalities, Spark would first pair every two values that have a common item. `+ 0` makes it
   start from the pairs of values that are asked about. #}
{% macro shared(one, other, ones, others) -%}
(SELECT *, {{ other }} AS partner FROM {{ ones }} WHERE code + 0 = {{ one }}) a
    JOIN {{ others }} b ON b.code = a.partner AND b.key_code = a.key_code
{%- endmacro %}

{# Past its threshold, levenshtein() gives -1. #}
{% macro edit_distance(one, other, most=none) -%}
{% if most %}pmod(levenshtein({{ one }}, {{ other }}, {{ most }}), {{ most + 2 }}){% else %}levenshtein({{ one }}, {{ other }}){% endif %}
{%- endmacro %}
{% macro within_edits(one, other, edits) %}ABS(LENGTH({{ one }}) - LENGTH({{ other }})) <= {{ edits }}{% endmacro %}
{# The built-in counts half transpositions, which the other engines round down. That lowers it by at
   most 1/18, so it tells which pairs are worth working out. `taken_` lists the places in `other`
   that the letters of `one` match. #}
{% macro jaro_winkler(one, other, floor=0) -%}
{% set reach %}greatest(greatest(length({{ one }}), length({{ other }})) DIV 2 - 1, 0){% endset %}
CASE WHEN jaro_winkler_similarity({{ one }}, {{ other }}) <= {{ real([floor - 0.06, 0] | max | round(6)) }} THEN 0D
ELSE 1 - (1 - aggregate(sequence(1, length({{ one }})), CAST(array() AS ARRAY<INT>),
    (taken_, i_) -> taken_ || slice(filter(sequence(int(greatest(i_ - {{ reach }}, 1)), int(i_ + {{ reach }})),
        j_ -> substr({{ other }}, j_, 1) = substr({{ one }}, i_, 1) AND NOT array_contains(taken_, j_)), 1, 1),
    taken_ -> (size(taken_) / length({{ one }}) + size(taken_) / length({{ other }}) + 1 - (size(filter(
        zip_with(taken_, sort_array(taken_), (i_, j_) -> substr({{ other }}, i_, 1) <> substr({{ other }}, j_, 1)),
        crossed_ -> crossed_)) DIV 2) / size(taken_)) / 3)) * CASE
{% for length in (4, 3, 2, 1) %}
    WHEN left({{ one }}, {{ length }}) = left({{ other }}, {{ length }}) THEN {{ real(1 - length / 10) }}
{% endfor %}
    ELSE 1 END END
{%- endmacro %}
{% macro soundex(value) %}soundex({{ value }}){% endmacro %}

{# Spark does not merge projections that would repeat a costly column, but it does push filters in. #}
{% set apart = "" %}
{% set slow_call = none %}
{% set whole = "" %}
{% set inlined, plans_long_queries, bind_mark = "", false, ":" %}
{% macro gathered(query, column) %}{{ query }}{% endmacro %}
{% macro once(value) %}explode(array({{ value }})){% endmacro %}
