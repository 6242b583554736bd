{% from "match/values/_rarity.sql" import rarity %}
-- Each {{ attribute.name }} with its rarity{% if attribute.keys %}, and the keys that near values agree on{% endif %}. Code 0 stands for none.
WITH counted AS (
    SELECT code, val, digest, {{ sources | listed(after="_records", by=" + ") }} AS records, CAST(SUM({{ sources | listed(after="_records", by=" + ") }}) OVER () AS {{ types.real }}) AS total,
{% for key in attribute.keys %}
        {{ key.macros.key("val", key.number) | indent(8) }} AS {{ key.stem }}_text,
{% endfor %}
    FROM {{ tmp("dictionary") }} WHERE attribute = '{{ attribute.name }}' AND {{ sources | listed(after="_records", by=" + ") }} > 0
)
SELECT code, val, digest, records, {{ rarity("records") }} AS rarity,
    CASE WHEN NOT {{ db.matches("val", "[^ -~]") }} THEN val END AS ascii_text, CAST({{ attribute.type.segment("val", "records") if attribute.type.segment is defined else 1 }} AS {{ types.int }}) AS segment,
{% if attribute.type.as_number is defined %}
    {{ attribute.type.as_number("val") }} AS quantity,
{% endif %}
{% for key in attribute.keys %}
{% set holders %}SUM(records) OVER (PARTITION BY {{ key.stem }}_text){% endset %}
    CASE WHEN {{ key.stem }}_text IS NOT NULL THEN MIN(code) OVER (PARTITION BY {{ key.stem }}_text) END AS {{ key.stem }}_key,
    {{ rarity(holders) }} AS {{ key.stem }}_rarity,
{% endfor %}
FROM counted
UNION ALL SELECT 0, NULL, NULL, NULL, NULL, NULL, NULL{{ ", NULL" if attribute.type.as_number is defined }}{% for key in attribute.keys %}, NULL, NULL{% endfor %} FROM {{ db.one_row }}
