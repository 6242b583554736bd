{# Expressions for reading and writing figures. #}

{# The sum of one measure, in a query over a table of figures. #}
{% macro total(measure, stage=none) -%}
COALESCE(SUM(CASE WHEN {% if stage %}stage = '{{ stage }}' AND {% endif %}measure = '{{ measure }}' THEN amount END), 0)
{%- endmacro %}

{# A column for each measure, which is null where the measure is absent. #}
{% macro pivoted(measures) -%}
{% for name in measures %}SUM(CASE measure WHEN '{{ name }}' THEN amount END) AS {{ name }}{{ ", " if not loop.last }}{% endfor %}
{%- endmacro %}

{# Halves go up on every engine. #}
{% macro rounded(value, digits) %}FLOOR(({{ value }}) * {{ 10 ** digits }} + 0.5) / {{ 10 ** digits }}{% endmacro %}

{# A query over constant rows, each written 'a|b|c'. `columns` maps a name to text or number.
   Oracle takes under 1,000 arguments in one call. #}
{% macro constants(rows, columns) -%}
{% for some in rows | map("join", "|") | batch(900) %}
{{ "UNION ALL " if not loop.first }}SELECT
{%- for name, kind in columns.items() %}
{% set piece = db.piece("entry", "|", loop.index) | trim %}
 {{ db.number(piece) if kind == "number" else piece }} AS {{ name }},
{%- endfor +%}
FROM {{ db.texts(some, "entry") }} entries
{% endfor %}
{%- endmacro %}
