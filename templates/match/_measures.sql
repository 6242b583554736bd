{# A measure's column, from two rows of the attribute's values, whose aliases are `l` and `r`. #}
{% macro computed(pair, attribute, measure, l, r) -%}
{% set one, other = measure.operands(l, r) %}
CASE WHEN {{ one }} <> {{ other }}
{%- for keys in attribute.guards(measure) %} {{ "AND (" if loop.first else "OR " }}
    {%- for key in keys %}{{ " AND " if not loop.first }}{{ l }}.{{ key.stem }}_key = {{ r }}.{{ key.stem }}_key{% endfor %}{{ ")" if loop.last }}
{%- endfor %}
{%- if measure.macros.possible is defined %} AND {{ measure.macros.possible(one, other, attribute.loosest(measure)) }}{% endif +%}
    THEN {{ measure.macros.value(one, other, pair.items_of(measure), measure.number) | indent }} END AS {{ measure.result }}
{%- endmacro %}

{# A query (left_code, right_code, the measure's column) for the distinct pairs of values among the rows of `met`. #}
{% macro once(pair, attribute, measure, met) -%}
{% set name = attribute.name %}
{% set pairs %}(SELECT {{ db.apart }}DISTINCT left_{{ name }}_code AS left_code, right_{{ name }}_code AS right_code FROM {{ met }}{% endset %}
{% if measure.aggregates %}
{% set items, macros = pair.items_of(measure), measure.macros %}
SELECT left_code, right_code, {{ measure.sql }} AS {{ measure.result }}
FROM (
    SELECT {{ db.apart }}* FROM {{ macros.ones(items) if macros.ones is defined else items }} i
    JOIN {{ pairs }} WHERE left_{{ name }}_code <> right_{{ name }}_code) p ON i.code = LEAST(left_code, right_code)
) a JOIN (
    SELECT * FROM {{ macros.others(items) if macros.others is defined else items }} i
    WHERE code IN (SELECT GREATEST(left_{{ name }}_code, right_{{ name }}_code) FROM {{ met }} WHERE left_{{ name }}_code <> right_{{ name }}_code)
) b ON b.code = GREATEST(left_code, right_code) AND b.key_code = a.key_code
GROUP BY left_code, right_code
{%- else %}
SELECT {{ db.whole }}p.*, {{ computed(pair, attribute, measure, "l", "r") }}
FROM {{ pairs }}) p
{%- for side in pair.sides %} JOIN {{ pair.values(name) }} {{ side.alias }} ON {{ side.alias }}.code = {{ side.name }}_code{% endfor %}
{%- endif %}
{%- endmacro %}
