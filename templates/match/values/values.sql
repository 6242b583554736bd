{% from "match/values/_rarity.sql" import rarity %}
-- Each {{ attribute.name }}{% if attribute.keys %}, with the keys that near values agree on{% endif %}.
{% if attribute.keys %}
WITH keyed AS (
    SELECT v.*{% for key in attribute.keys %}, {{ key.macros.key("val", key.number) | indent(8) }} AS {{ key.stem }}_text{% endfor +%}
    FROM {{ rarities }} v WHERE attribute = '{{ attribute.name }}'
)
{% endif %}
SELECT code, val, digest, records, rarity, ascii_text, {% if attribute.type.segment is defined %}CAST({{ attribute.type.segment("val", "records") }} AS {{ types.int }}){% else %}1{% endif %} AS segment,
{% if attribute.type.as_number is defined %}
    {{ attribute.type.as_number("val") }} AS quantity,
{% endif %}
{% for key in attribute.keys %}
{% if holders %}
{% set records %}COALESCE(h_{{ key.stem }}.holders, records){% endset %}
    CASE WHEN {{ key.stem }}_text IS NOT NULL THEN {{ db.digest(key.stem ~ "_text") }} END AS {{ key.stem }}_key,
{% else %}
{% set records %}SUM(records) OVER (PARTITION BY {{ key.stem }}_text){% endset %}
    CASE WHEN {{ key.stem }}_text IS NOT NULL THEN MIN(code) OVER (PARTITION BY {{ key.stem }}_text) END AS {{ key.stem }}_key,
{% endif %}
    {{ rarity(records) }} AS {{ key.stem }}_rarity,
{% endfor %}
FROM {% if attribute.keys %}keyed{% else %}{{ rarities }} WHERE attribute = '{{ attribute.name }}'{% endif %}
{%- for key in attribute.keys if holders +%}
LEFT JOIN (SELECT item, records AS holders FROM {{ holders }} WHERE term = '{{ key.column }}') h_{{ key.stem }} ON h_{{ key.stem }}.item = {{ key.stem }}_text
{%- endfor %} UNION ALL SELECT 0{{ ", NULL" * 6 }}{{ ", NULL" if attribute.type.as_number is defined }}{{ ", NULL, NULL" * attribute.keys | length }} FROM {{ db.one_row }}
