-- A row for each record and pass, with the value on which an oversized block would be split. Side 1 is the left.
SELECT 0 AS side, 0 AS pass_no, record_key, draw, record_key AS block_key, draw AS splitter FROM {{ blocks.keyed[0] }} WHERE 1 = 0
{% for pass in blocks.passes if not pass.many %}
{% for table in blocks.keyed %}
UNION ALL SELECT {{ loop.index }}, {{ pass.number }}, record_key, draw, pass_{{ pass.number }}_block, {% if pair.splitter(pass) %}{{ pair.splitter(pass) }}_code{% else %}NULL{% endif %} FROM {{ table }}
{% endfor %}
{% endfor %}
{% if blocks.lists %}
UNION ALL SELECT side, pass_no, record_key, draw, block_key, NULL FROM {{ blocks.table("item_blocks") }}
{% endif %}
