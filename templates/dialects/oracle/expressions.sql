{# Oracle 19c. The macros' contracts stand in ../duckdb/expressions.sql. #}
{% set reads_files, read = false, none %}
{% set types = {"small": "NUMBER(5)", "int": "NUMBER(10)", "big": "NUMBER(19)", "key": "NUMBER",
    "real": "BINARY_DOUBLE", "label": "VARCHAR2(400 CHAR)", "text": "VARCHAR2(4000)", "time": "TIMESTAMP"} %}
{% set one_row = "dual" %}
{% set now = "SYS_EXTRACT_UTC(SYSTIMESTAMP)" %}

{# ---- Quoting ---- #}

{# Text as NVARCHAR2, which holds every letter whatever the database's character set. #}
{% macro _national(text) -%}
{{ oracle_text.escaped_pieces(text) | listed("UNISTR('", "')", "\n    || ") }}
{%- endmacro %}
{% macro identifier(name, plain) %}"{{ oracle_text.stored_name(name, plain) }}"{% endmacro %}
{% macro escape(text) %}{{ text }}{% endmacro %}
{% macro unicode(text) %}TO_CHAR({{ _national(text) }}){% endmacro %}

{# ---- Values ---- #}

{% macro texts(values, column) -%}
(SELECT column_value AS {{ column }} FROM TABLE(sys.odcivarchar2list({{ values | map("literal") | join(", ") }})))
{%- endmacro %}
{% macro rows(rows, write) -%}
{% for row in rows %}{{ "\nUNION ALL " if not loop.first }}SELECT {% for value in row %}{{ write(value) }}{{ ", " if not loop.last }}{% endfor %} FROM dual{% endfor %}
{%- endmacro %}
{% macro stacked(items, table) %}{% for item in items %}{{ "\nUNION ALL " if not loop.first }}SELECT {{ caller(item, loop.first) }} FROM {{ table }}{% endfor %}{% endmacro %}
{% macro cast(value, kind) %}CAST({{ value }} AS {{ types[kind] }}){% endmacro %}
{% macro real(number) %}{{ number }}d{% endmacro %}
{# Anything but a column is taken for a number. TO_CHAR alone would write 0.5 as .5, and a
   BINARY_DOUBLE with an exponent. #}
{% macro text(value) -%}
{% if oracle_text.is_column(value) -%}
TO_CHAR({{ value }})
{%- else -%}
REGEXP_REPLACE(REPLACE(TO_CHAR(CAST({{ value }} AS NUMBER)), '-.', '-0.'), '^[.]', '0.')
{%- endif %}
{%- endmacro %}
{% macro number(value) %}TO_BINARY_DOUBLE({{ value }} DEFAULT NULL ON CONVERSION ERROR){% endmacro %}
{# A single-byte database lacks letters that NVARCHAR2 holds. Such a value is escaped, and not damaged. #}
{% macro column(name) %}CAST(CASE WHEN TO_CHAR({{ name }}) = TO_NCHAR({{ name }}) THEN TO_CHAR({{ name }}) ELSE ASCIISTR(TO_NCHAR({{ name }})) END AS {{ types.text }}){% endmacro %}
{# With MAX_STRING_SIZE = EXTENDED, computed text is up to 32,767 bytes wide, and would be stored as a LOB. #}
{% macro stored(value) %}{{ cast(value, "text") }}{% endmacro %}
{% macro trimmed(name) %}TRIM({{ name }}){% endmacro %}
{% macro figures(name) %}TO_CHAR({{ name }}){% endmacro %}
{% set copies_sources = true %}
{# The column stands bare, so that partitions are pruned. Against a number, it is the literal that is converted. #}
{% macro is_year(name, year) %}{{ name }} = '{{ year }}'{% endmacro %}
{% macro concat(texts) %}{{ texts | join(" || ") }}{% endmacro %}
{% macro append(one, other) %}CASE WHEN {{ one }} IS NOT NULL AND {{ other }} IS NOT NULL THEN {{ one }} || {{ other }} END{% endmacro %}
{% macro spelling(names) %}{{ names | listed("", " || CHR(1)", " || ") }}{% endmacro %}
{% macro add_days(date, days) %}TO_CHAR(TO_DATE({{ date }} DEFAULT NULL ON CONVERSION ERROR, 'FXYYYY-MM-DD') + CAST({{ days }} AS NUMBER), 'YYYY-MM-DD'){% endmacro %}
{% macro joined(value, mark) %}LISTAGG(DISTINCT {{ value }}, {{ mark | literal }}) WITHIN GROUP (ORDER BY {{ value }}){% endmacro %}
{% macro bytes(value) %}LENGTHB({{ value }}){% endmacro %}
{# BIT_OR_AGG came with 21c. #}
{% macro bit_union(value, bits) %}({% for bit in bits %}{{ " + " if not loop.first }}MAX(BITAND({{ value }}, {{ bit }})){% else %}0{% endfor %}){% endmacro %}
{% macro bit_and(one, other) %}BITAND({{ one }}, {{ other }}){% endmacro %}
{% macro div(value, divisor) %}TRUNC(({{ value }}) / {{ divisor }}){% endmacro %}

{% macro md5(value) %}LOWER(RAWTOHEX(STANDARD_HASH({{ value }}, 'MD5'))){% endmacro %}
{% macro _md5(value, digits) %}TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH({{ value }}, 'MD5')), 1, {{ digits }}), '{{ "X" * digits }}'){% endmacro %}
{% macro record_key(value) %}{{ _md5(value, 16) }}{% endmacro %}
{% macro digest(value) %}{{ _md5(value, 7) }}{% endmacro %}
{# Nine digits for each. NUMBER is exact to 38, so from the fifth on a prime's remainder makes room. #}
{% macro block_key(values) %}3 + {{ _digits(values) }}{% endmacro %}
{% macro _digits(values) -%}
{% if values | length == 1 %}{{ values[0] }}
{%- elif values | length > 4 %}MOD({{ _digits(values[:-1]) }}, 1000000000000000000000000103) * 1e9 + {{ values[-1] }}
{%- else %}({{ _digits(values[:-1]) }}) * 1e9 + {{ values[-1] }}{% endif %}
{%- endmacro %}

{% macro fold(value) %}{{ spaced(_narrow(letters(value))) }}{% endmacro %}
{% macro _narrow(value) %}TO_CHAR({{ value }}){% endmacro %}
{% macro spaced(value) %}TRIM(REGEXP_REPLACE({{ value }}, '[ -/:-@[-`{-~]+', ' ')){% endmacro %}
{# It gives NVARCHAR2, and first undoes the escapes of `column`. #}
{% macro letters(value) -%}
{% set table = fold_table().of_capitals %}
CASE WHEN NOT REGEXP_LIKE({{ value }}, '[^ -&(-Z_a-~]') THEN UPPER(TO_NCHAR({{ value }}))
    ELSE {{ "REPLACE( " * table.spelled_out | length }}TRANSLATE(
        UPPER(CASE WHEN REGEXP_LIKE({{ value }}, '^([ -Z_-~]|\\[0-9A-F]{4})+$') THEN UNISTR({{ value }}) ELSE TO_NCHAR({{ value }}) END),
        {{ _national(table.source) | indent(8) }},
        {{ _national(table.target) | indent(8) }})
        {%+ for letter, spelling in table.spelled_out.items() %}, {{ _national(letter) }}, '{{ spelling }}'){% endfor %} END
{%- endmacro %}

{# In pieces, so that no line is long. #}
{% macro _pattern(pattern) -%}
{% for piece in pattern | batch(105) %}{{ " || " if not loop.first }}{{ piece | join | literal }}{% endfor %}
{%- endmacro %}
{% macro matches(value, pattern) %}REGEXP_LIKE({{ value }}, {{ _pattern(pattern) }}){% endmacro %}
{% macro substitute(value, pattern, new) %}{{ rewrite(value, [(pattern, new)]) }}{% endmacro %}
{% macro rewrite(value, rules) -%}
{{ ("REGEXP_REPLACE( " if rules[5:] else "REGEXP_REPLACE(") * rules | length }}{{ value }}{% for pattern, new in rules %}, {{ _pattern(pattern) }}, {{ new | literal }}){% endfor %}
{%- endmacro %}
{% macro extract(value, pattern, group) %}REGEXP_SUBSTR({{ value }}, {{ _pattern(pattern) }}{% if group %}, 1, 1, NULL, {{ group }}{% endif %}){% endmacro %}
{% macro piece(value, mark, place) -%}
{% set mark = mark | literal %}
{% set start %}INSTR({{ mark }} || {{ value }}, {{ mark }}, 1, {{ place }}){% endset %}
{% if place == -1 -%}
SUBSTR({{ value }}, INSTR({{ value }}, {{ mark }}, -1) + 1)
{%- elif place == 1 -%}
SUBSTR({{ value }}, 1, INSTR({{ value }} || {{ mark }}, {{ mark }}) - 1)
{%- else -%}
SUBSTR({{ value }}, {{ start }}, INSTR({{ value }} || {{ mark }}, {{ mark }}, 1, {{ place }}) - {{ start }})
{%- endif %}
{%- endmacro %}
{% macro ending(value, length) %}SUBSTR({{ value }}, GREATEST(LENGTH({{ value }}) - {{ length }} + 1, 1)){% endmacro %}
{# CONNECT BY always gives a first row. #}
{% macro each(count, alias) %}CROSS APPLY (SELECT LEVEL AS pos FROM dual WHERE {{ count }} > 0 CONNECT BY LEVEL <= {{ count }}) {{ alias }}{% endmacro %}
{% macro words(values, count) -%}
{% set start = "INSTR(' ' || v.val, ' ', 1, p.pos)" %}
{% set runs %}GREATEST(LENGTH(v.val) - LENGTH(REPLACE(v.val, ' ', '')) + {{ 2 - count }}, 1){% endset %}
SELECT v.code, RTRIM(SUBSTR(v.val, {{ start }}, INSTR(v.val || RPAD(' ', {{ count }}, ' '), ' ', 1, p.pos + {{ count - 1 }}) - {{ start }})) AS item
FROM {{ values }} v {{ each(runs, "p") }}
{%- endmacro %}
{% macro shared(one, other, ones, others) -%}
{{ ones }} a CROSS JOIN {{ others }} b
    WHERE a.code = {{ one }} AND b.code = {{ other }} AND b.key_code = a.key_code + {{ one }} - a.code
{%- endmacro %}

{# Each call of UTL_MATCH is a switch to PL/SQL. Oracle remembers the last few results of a scalar subquery. #}
{% set slow_call = "UTL_MATCH" %}
{% macro edit_distance(one, other, most=none) %}(SELECT UTL_MATCH.EDIT_DISTANCE({{ one }}, {{ other }}) FROM dual){% endmacro %}
{% macro within_edits(one, other, edits) %}ABS(LENGTH({{ one }}) - LENGTH({{ other }})) <= {{ edits }}{% endmacro %}
{% macro jaro_winkler(one, other, floor=0) %}(SELECT UTL_MATCH.JARO_WINKLER({{ one }}, {{ other }}) FROM dual){% endmacro %}
{# Spelled out, since no results of the built-in are published for names like Pfister and Ashcraft. #}
{% macro soundex(value) -%}
RPAD(SUBSTR({{ value }}, 1, 1) || REPLACE(SUBSTR(REGEXP_REPLACE(TRANSLATE(
    SUBSTR({{ value }}, 1, 1) || TRANSLATE(SUBSTR({{ value }}, 2), 'AHW', 'A'),
    'ABCDEFGHIJKLMNOPQRSTUVWXYZ', '01230120022455012623010202'), '([1-6])\1+', '\1'), 2), '0'), 4, '0')
{%- endmacro %}

{% set apart = "/*+ NO_MERGE */ " %}
{% set whole = "/*+ NO_MERGE NO_PUSH_PRED */ " %}
{% set inlined, plans_long_queries, bind_mark = "", true, ":" %}
{% macro gathered(query, column) %}{{ query }}{% endmacro %}
{% macro once(value) %}(SELECT {{ value }} FROM dual){% endmacro %}
