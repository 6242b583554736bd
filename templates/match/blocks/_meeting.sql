{# To follow FROM: the records l and r that meet in this pass and in none `before` it, ending in a WHERE. #}
{% macro meeting(blocks, pass) -%}
{% if pass.many %}
{{ blocks.table("listed") }} listed
JOIN {{ blocks.blocked }} l ON l.record_key = listed.left_record JOIN {{ blocks.blocked }} r ON r.record_key = listed.right_record
WHERE listed.pass_no = {{ pass.number }}{{ " AND l.side = 1 AND r.side = 2" if not blocks.one_side }}
{%- else %}
{% set first, second = "rl" if blocks.left_is_smaller else "lr" %}
{{ blocks.blocked }} {{ first }} JOIN {{ blocks.blocked }} {{ second }} ON l.pass_{{ pass.number }}_key = r.pass_{{ pass.number }}_key
WHERE {% if not blocks.one_side %}l.side = 1 AND r.side = 2{{ " AND " if blocks.order }}{% endif %}{% if blocks.order %}l.record_key {{ blocks.order }} r.record_key{% endif %}
{%- if blocks.before(pass) | selectattr("many") | first is defined +%}
    AND NOT EXISTS (
        SELECT 1 FROM {{ blocks.table("listed") }} listed WHERE listed.left_record = l.record_key AND listed.right_record = r.record_key
            AND listed.pass_no IN ({{ blocks.before(pass) | join(", ", "number") }}))
{%- endif %}
{%- endif %}
{%- for other in blocks.before(pass) if not other.many %} AND COALESCE(l.pass_{{ other.number }}_key, 0) <> COALESCE(r.pass_{{ other.number }}_key, 2){% endfor %}
{%- endmacro %}

{# For any two given records. `codes` is ("l.", "r.") or ("left_", "right_"): what starts their columns.
   `look_ups` follows FROM, and `holds` is then 1 if they agree on all of a pass's predicates, and else 0. #}
{% macro look_ups(pair, passes, codes) %}
{% for each in pair.look_ups(passes) %}
{% for side in pair.sides %}
LEFT JOIN {{ each.table }} {{ side.alias }}_{{ each.alias }} ON {{ side.alias }}_{{ each.alias }}.code = {{ codes[loop.index0] }}{{ each.attribute }}_code
{% endfor %}
{% endfor %}
{% endmacro %}

{% macro agrees(pair, predicate, codes) -%}
{% if predicate.key and predicate.key.many -%}
{% set one %}{{ codes[0] }}{{ predicate.attribute }}_code{% endset %}
{% set other %}{{ codes[1] }}{{ predicate.attribute }}_code{% endset %}
EXISTS (SELECT 1 FROM {{ db.shared(one, other, pair.keys(predicate.key), pair.keys(predicate.key)) }})
{%- elif predicate.key or predicate.other -%}
{{ predicate.part("l") }} = {{ predicate.part("r") }}
{%- else -%}
{{ codes[0] }}{{ predicate.attribute }}_code = {{ codes[1] }}{{ predicate.attribute }}_code
{%- endif %}
{%- endmacro %}

{% macro holds(pair, pass, codes) -%}
CASE WHEN {% for predicate in pass.predicates %}{{ " AND " if not loop.first }}{{ agrees(pair, predicate, codes) }}{% endfor %} THEN 1 ELSE 0 END
{%- endmacro %}
