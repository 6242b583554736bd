-- A row for each record and pass, with the value on which an oversized block would be split.
{% for pass in passes %}
{% set splitter %}{% if pair.splitter(pass) %}{{ pair.splitter(pass) }}_code{% else %}NULLIF(draw, draw){% endif %}{% endset %}
{% if loop.first %}
SELECT side, {{ pass.number }} AS pass_no, record_key, draw, pass_{{ pass.number }}_block AS block_key, {{ splitter }} AS splitter FROM {{ blocks.records }}
{% else %}
UNION ALL SELECT side, {{ pass.number }}, record_key, draw, pass_{{ pass.number }}_block, {{ splitter }} FROM {{ blocks.records }}
{% endif %}
{% endfor %}
{% if blocks.lists %}
{{ "UNION ALL " if passes }}SELECT i.*, NULLIF(draw, draw) AS splitter FROM {{ blocks.table("item_blocks") }} i
{% endif %}
