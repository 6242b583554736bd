{# A pool is records with what blocking reads: their codes, and k_* for keys. #}
{% import "compare/values.sql" as values %}

{# To follow FROM: the records of one side. #}
{% macro of_side(side) -%}
{% if side.flag %}(SELECT * FROM {{ side.records }} WHERE {{ side.flag }} = 1){% else %}{{ side.records }}{% endif %}
{%- endmacro %}

{# A query over `records`, any relation with rn, draw and c_*. `seg` starts from `mark` (SQL, 0 or 1)
   and has a digit for each of pair.segments. With `passes`, the pool has only the keys of those. #}
{% macro decorated(pair, records, keys=(), mark=0, passes=none) -%}
{% set wanted = passes | map(attribute="columns") | sum(start=[]) if passes is not none else none %}
{% set keys = keys | rejectattr("many") | list %}
{% set joined = pair.segments | rejectattr("size", "eq", 2) | map(attribute="attribute") | list %}
SELECT {{ db.in_order }}s.rn, s.draw,
{% for name, attribute in pair.compared.items() %}
    s.c_{{ name }},
{% for column, origin in attribute.columns.items() if wanted is none or column in wanted %}
{% set _ = joined.append(name) %}
    v_{{ name }}.{{ origin }} AS {{ column }},
{% endfor %}
{% endfor %}
{% for key in keys %}
    k{{ loop.index }}.k AS k_{{ key.column }},
{% endfor %}
    {{ mark }}
{% for segment in pair.segments %}
{% if segment.size == 2 %}
        + CASE WHEN s.c_{{ segment.attribute }} IS NULL THEN 0 ELSE {{ segment.unit }} END
{% else %}
        + COALESCE(v_{{ segment.attribute }}.s, 0) * {{ segment.unit }}
{% endif %}
{% endfor %}
    AS seg
FROM {{ records }} s
{% for name in joined | unique %}
{{ values.look_up(values.table(pair, name), "v_" ~ name, "s.c_" ~ name) }}
{% endfor %}
{% for key in keys %}
{{ values.look_up(values.key_table(pair, key), "k%d" % loop.index, "s.c_" ~ key.attribute) }}
{% endfor %}
{%- endmacro %}

{# To follow FROM: one side's records that a table of pairs names. #}
{% macro named(side, pairs) -%}
(SELECT * FROM {{ side.records }} WHERE rn IN (SELECT {{ side.column }} FROM {{ pairs }}))
{%- endmacro %}

{# To follow FROM: a table of a few pairs as t, and their records as l and r. #}
{% macro of_pairs(pair, pairs) -%}
{{ pairs }} t
{% for side in pair.sides %}
JOIN {{ named(side, pairs) }} {{ side.column }} ON {{ side.column }}.rn = t.{{ side.column }}
{% endfor %}
{%- endmacro %}
