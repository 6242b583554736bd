{# Inference reads files, so it runs on DuckDB. sample_N holds rows of the Nth file. #}
{% import "dialects/duckdb/_files.sql" as read %}
{% from "infer/_expression.sql" import expression %}
{% from "normalise/_full_name.sql" import in_order, part %}

{# To follow FROM: a file's columns, named by position, as the text that a CSV file would give. #}
{% macro rows_of(layout) -%}
(
    SELECT
{% for name in layout.names %}
{% if layout.kind == "parquet" %}
        nullif({{ read.trimmed(db.text(name | quoted)) }}, '') AS c{{ loop.index0 }},
{% else %}
        {{ name | quoted }} AS c{{ loop.index0 }},
{% endif %}
{% endfor %}
    FROM {{ db.read(layout) | indent }}
)
{%- endmacro %}

{# A field of such a row, as text. #}
{% macro text(field) -%}
{% set whole -%}
{% if field.computed %}CAST({{ expression(field, false) }} AS VARCHAR)
{%- else %}concat_ws({{ (field.join or " " * (field.kind == "coordinates")) | literal }}, {{ field.columns | map(attribute="position") | listed("c") }}){% endif %}
{%- endset %}
{% if field.part in ("given", "family") -%}
{{ part(in_order(db.fold(whole)), field.part) }}
{%- elif field.kind == "postcode" -%}
{{ plugin("types", "postcode").domestic(db.fold(whole)) }}
{%- elif field.kind in ("phone", "email") -%}
{% set item = plugin("types", field.kind).arrange("item", none, none, none) %}
array_to_string([{{ db.ending(item, 7) if field.kind == "phone" else db.substitute(item, "[^A-Z0-9]", "") }}
    FOR item IN string_split({{ "replace(" * field.separators | length }}{{ whole }}{% for mark in field.separators | sort %}, {{ mark | literal }}, ';'){% endfor %}, ';')], ' ')
{%- elif field.kind == "date" and field.formats[0] in ("%d%m%Y", "%m%d%Y") -%}
regexp_replace({{ whole }}, '^\d{7}$', '0\0')
{%- else %}{{ whole }}{% endif %}
{%- endmacro %}

{# A query (field, val, `carried`), from `texts` (field, raw, `carried`). Values are equal where two
   files mean the same. A date is two words, its year and its day, and a point is its square kilometre;
   those of `as_written` are not folded. #}
{% macro comparable(fields, texts, carried, year, as_written=()) -%}
{% set date, point = plugin("types", "date"), plugin("types", "coordinates") %}
WITH folded AS MATERIALIZED (
    SELECT *, {{ db.fold("raw") | indent }} AS folded FROM {{ texts }} WHERE raw <> '' AND NOT is_blank(raw)
),
arranged AS MATERIALIZED (
    SELECT *, CASE field WHEN -1 THEN NULL
{% for field in fields %}
{% if field.kind in ("date", "coordinates") %}
        WHEN {{ loop.index0 }} THEN {{ plugin("types", field.kind).arrange("raw", "folded", field.reading, year) | indent(8) }}
{% endif %}
{% endfor %}
        ELSE '' END AS arranged
    FROM folded
)
SELECT field, {{ carried }}, CASE field WHEN -1 THEN NULL
{% for field in fields %}
{% if field.kind == "date" %}
    WHEN {{ loop.index0 }} THEN regexp_replace({{ date.clean("raw", "arranged", field.reading, year) | indent }}, '-(..)-', ' \1')
{% elif field.kind == "coordinates" %}
    WHEN {{ loop.index0 }} THEN regexp_replace({{ point.clean("raw", "arranged", field.reading, year) | indent }}, '[.](\d\d?)\d*|\D', '\1', 'g')
{% elif field in as_written %}
    WHEN {{ loop.index0 }} THEN raw
{% endif %}
{% endfor %}
    ELSE folded END AS val
FROM arranged
{%- endmacro %}

{# To follow FROM: (row_no, field, raw) for each row of `rows`. #}
{% macro texts(fields, rows) -%}
(
    SELECT row_no, CAST(substr(col, 2) AS INTEGER) AS field, raw
    FROM (
        SELECT rowid AS row_no,
{% for field in fields %}
            {{ text(field) }} AS f{{ loop.index0 }},
{% endfor %}
        FROM {{ rows }}
    ) UNPIVOT (raw FOR col IN (COLUMNS('^f\d+$')))
)
{%- endmacro %}
