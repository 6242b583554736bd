-- The {{ side.name }} records, each with its block in {{ "pass" if passes | length == 1 else "passes" }} {{ passes | join(", ", "number") }}. A missing value is in no block.
SELECT r.*,
{% for pass in passes if pass.single %}
    CASE WHEN {{ pass.parts("r") | listed(after=" IS NOT NULL", by=" AND ") }} THEN {{ db.block_key(pass.parts("r")) }} END AS pass_{{ pass.number }}_block,
{% endfor %}
FROM {{ records }} r
{% for each in pair.look_ups(passes) %}
JOIN {{ each.table }} r_{{ each.alias }} ON r_{{ each.alias }}.code = COALESCE(r.{{ each.attribute }}_code, 0)
{% endfor %}
