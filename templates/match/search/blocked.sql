{% from "match/blocks/_keys.sql" import narrowed %}
{% set block %}{{ db.block_key(pass.parts("r")) if pass.single }}{% endset %}
-- Whatever {{ records }} holds, with its block in pass {{ pass.number }}: {{ pass }}.
SELECT r.*, {{ block if not pass.many else narrowed(block, "i.key_code") if pass.single else db.block_key(["i.key_code"]) }} AS block_key
FROM {{ records }} r
{% for each in pair.look_ups([pass]) %}
JOIN {{ each.table }} r_{{ each.alias }} ON r_{{ each.alias }}.code = r.{{ each.attribute }}_code
{% endfor %}
{% if pass.many %}
JOIN {{ pair.keys(pass.many[0]) }} i ON i.code = r.{{ pass.many[0].attribute }}_code
{% endif %}
{% if pass.single %}
WHERE {{ pass.parts("r") | listed(after=" IS NOT NULL", by=" AND ") }}
{% endif %}
