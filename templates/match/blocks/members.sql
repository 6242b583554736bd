-- A row for each record and pass, with the value on which an oversized block would be split.
{% if passes %}
{% call(pass, named) db.stacked(passes, blocks.records) -%}
side, {{ pass.number }}{{ " AS pass_no" if named }}, record_key, draw, pass_{{ pass.number }}_block{{ " AS block_key" if named }}, {% if pair.splitter(pass) %}{{ pair.splitter(pass) }}_code{% else %}NULLIF(draw, draw){% endif %}{{ " AS splitter" if named }}
{%- endcall +%}
{% endif %}
{% if blocks.lists %}
{{ "UNION ALL " if passes }}SELECT i.*, NULLIF(draw, draw) AS splitter FROM {{ blocks.table("item_blocks") }} i
{% endif %}
