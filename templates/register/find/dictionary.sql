{% set compared = search.pair.compared %}
{% set kind %}CASE attribute{% for name, each in compared.items() %} WHEN '{{ name }}' THEN '{{ each.spec.type }}'{% endfor %} END || val{% endset %}
-- Only the values that are compared. A row without a value stands for the records that hold any other.
WITH compared AS (
    SELECT attribute, code FROM {{ own("coded") }}
{% for name in compared %}
    UNION SELECT '{{ name }}', {{ name }}_code FROM {{ own("met") }}
{% endfor %}
),
held AS (
    SELECT c.attribute, c.code, h.item AS val, h.records FROM {{ stored("holders") }} h JOIN compared c ON c.attribute = h.term AND c.code = h.code
    WHERE h.term IN ({{ compared | listed("'", "'") }})
    UNION ALL SELECT DISTINCT attribute, code, val, 1 FROM {{ own("coded") }} WHERE code >= {{ codes }}
)
SELECT attribute, code, val, {{ db.digest(kind) }} AS digest, records AS register_records, 0 AS register_past_records FROM held
UNION ALL SELECT attribute, {{ 2 * codes }}, NULL, NULL, CAST(MAX(everyone.records) - SUM(held.records) AS {{ types.big }}), 0
FROM held JOIN {{ stored("holders") }} everyone ON everyone.item = held.attribute WHERE everyone.term = 'all.records' GROUP BY attribute
