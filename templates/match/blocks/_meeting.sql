{# To follow FROM: the records l and r that meet in this pass and in none `before` it, ending in a condition.
   If `renamed`, l and r are the caller's own tables of the two sides, whose columns start with left_ and right_. #}
{% macro meeting(blocks, pass, renamed=false) -%}
{% set l, r, one, other = ("left_", "right_", "left_record", "right_record") if renamed else ("l.", "r.", "l.record_key", "r.record_key") %}
{% set table %}{% if not renamed %}{{ blocks.blocked }} {% endif %}{% endset %}
{% set first, second = "rl" if blocks.left_is_smaller else "lr" %}
{% if pass.many %}
(SELECT left_record AS one, right_record AS other FROM {{ blocks.table("listed") }} WHERE pass_no = {{ pass.number }}) listed
JOIN {{ table }}l ON {{ one }} = listed.one JOIN {{ table }}r ON {{ other }} = listed.other
{%- else %}
{{ table }}{{ first }} JOIN {{ table }}{{ second }} ON {{ l }}pass_{{ pass.number }}_key = {{ r }}pass_{{ pass.number }}_key
{%- endif %}
{%- if not renamed +%}
WHERE {{ "1 = 1" if blocks.one_side else "l.side = 1 AND r.side = 2" }}
{%- endif %}
{%- if blocks.order %} AND {{ one }} {{ blocks.order }} {{ other }}{% endif %}
{%- for earlier in blocks.before(pass) if not earlier.many %} AND {{ parted(earlier, l, r) }}{% endfor %}
{%- if not pass.many and blocks.before(pass) | selectattr("many") | first is defined +%}
{{ "WHERE" if renamed else "    AND" }} NOT EXISTS (
    SELECT 1 FROM (SELECT left_record AS one, right_record AS other FROM {{ blocks.table("listed") }} WHERE pass_no IN ({{ blocks.before(pass) | join(", ", "number") }})) listed
    WHERE listed.one = {{ one }} AND listed.other = {{ other }})
{%- endif %}
{%- endmacro %}

{# That two records did not meet in a pass. `l` and `r` start their columns. #}
{% macro parted(pass, l, r) %}COALESCE({{ l }}pass_{{ pass.number }}_key, 0) <> COALESCE({{ r }}pass_{{ pass.number }}_key, 2){% endmacro %}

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
