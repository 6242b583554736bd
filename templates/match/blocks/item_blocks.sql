{% from "match/blocks/_keys.sql" import narrowed %}
-- Where a value has many keys, its record is in a block for each. Only a pass's first such key makes blocks.
{% for pass in blocks.passes if pass.many %}
{% set block %}r.pass_{{ pass.number }}_block{% endset %}
{{ "UNION ALL " if not loop.first }}SELECT r.side, {{ pass.number }} AS pass_no, r.record_key, r.draw, {{ narrowed(block, "i.key_code") if pass.single else db.block_key(["i.key_code"]) }} AS block_key
FROM {{ blocks.records }} r JOIN {{ pair.keys(pass.many[0]) }} i ON i.code = r.{{ pass.many[0].attribute }}_code{% if pass.single %} WHERE {{ block }} IS NOT NULL{% endif +%}
{% endfor %}
