{# Profiling reads files, so it runs on DuckDB. sample_0 and sample_1 hold rows of the two files,
   with their columns as text and named by position. #}
{% import "dialects/duckdb/_files.sql" as read %}

{# A file's column as the text that a CSV file of the same records would give. #}
{% macro as_text(layout, name) -%}
{% set cell = name | quoted %}
{% if layout.kind == "parquet" -%}
CASE WHEN typeof({{ cell }}) = 'VARCHAR' THEN nullif({{ read.trimmed("CAST(%s AS VARCHAR)" % cell) }}, '')
    ELSE {{ db.text(cell) }} END
{%- else -%}
{{ cell }}
{%- endif %}
{%- endmacro %}

{% macro by_position(layout) -%}
{% for name in layout.names %}
{{ as_text(layout, name) }} AS c{{ loop.index0 }}{{ "," if not loop.last }}
{% endfor %}
{%- endmacro %}

{# A date without its time of day, and with one hyphen between its parts. As an integer, 01021970
   has lost its zero. #}
{% macro date_text(value) -%}
trim(regexp_replace(regexp_replace(regexp_replace({{ value }}, '^\d{7}$', '0\0'), '[ T]\d{1,2}:\d\d.*$', ''), '[^\pL\d]+', '-', 'g'), '-')
{%- endmacro %}

{# A field of a sampled row. Once folded, it is equal where two files mean the same. #}
{% macro comparable(field) -%}
{% set value -%}
concat_ws({{ field.join | literal }}{% for column in field.columns %}, c{{ column.position }}{% endfor %})
{%- endset %}
{% if field.inverted %}
{% set value = "trim(split_part(%s, ',', %d))" % (value, 1 if field.part == "last" else 2) %}
{% endif %}
{% if field.part and field.columns[0].titled %}
{% set value = "trim(regexp_replace(%s, %s, ' ', 'gi'))" % (value, field.title_pattern | literal) %}
{% endif %}
{% if field.formats -%}
strftime(try_strptime({{ date_text(value) }}, [{{ field.formats | map("literal") | join(", ") }}]), '{{ "%Y" if field.part else "%Y %m%d" }}')
{%- elif field.part == "middle" -%}
regexp_extract({{ value }}, '^\S+ (.+) \S+$', 1)
{%- elif field.part -%}
split_part({{ value }}, ' ', {{ 1 if field.part == "first" else -1 }})
{%- else -%}
{{ value }}
{%- endif %}
{%- endmacro %}

{# Several fields as one text, null if any is missing. #}
{% macro anchor(anchors, side) -%}
{% for fields in anchors %}nullif({{ comparable(fields[side]) }}, ''){{ " || ' ' || " if not loop.last }}{% endfor %}
{%- endmacro %}

{# To follow WITH: met (compared, left_value, right_value), the values that the two files give one
   record for each of `compared`. Records are taken for one when they alone share all `anchors`. #}
{% macro met(anchors, compared) -%}
{% for side in (0, 1) %}
anchored_{{ side }} AS (
    SELECT {{ db.fold("values_text") | indent }} AS anchor, cells
    FROM (
        SELECT
            {{ anchor(anchors, side) }} AS values_text,
            [{% for fields in compared %}{{ comparable(fields[side]) }}{{ ", " if not loop.last }}{% endfor %}] AS cells
        FROM sample_{{ side }}
    )
    QUALIFY count(*) OVER (PARTITION BY anchor) = 1
),
{% endfor %}
met AS (
    SELECT * FROM (
        SELECT
            generate_subscripts(l.cells, 1) - 1 AS compared,
            unnest(l.cells) AS left_value,
            unnest(r.cells) AS right_value
        FROM anchored_0 l JOIN anchored_1 r ON r.anchor = l.anchor
    )
    WHERE left_value <> '' AND left_value NOT IN (FROM placeholders_0)
        AND right_value <> '' AND right_value NOT IN (FROM placeholders_1)
)
{%- endmacro %}
