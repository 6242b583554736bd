-- Each record with its block in {{ "pass" if passes | length == 1 else "passes" }} {{ passes | join(", ", "number") }}. A missing value is in no block.
SELECT r.*,
{% for pass in passes if pass.single %}
    {{ db.block_key(pass.parts("r")) }} AS pass_{{ pass.number }}_block,
{% endfor %}
{% if records is string %}
FROM {{ records }} r
{% else %}
FROM ({% for relation in records %}{{ " UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS side, r.* FROM {{ relation }} r{% endfor %}) r
{% endif %}
{% for each in pair.look_ups(passes) %}
JOIN {{ each.table }} r_{{ each.alias }} ON r_{{ each.alias }}.code = COALESCE(r.{{ each.attribute }}_code, 0)
{% endfor %}
