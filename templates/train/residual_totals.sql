-- The size of the samples, and the most links that they can hold if no record has two partners.
SELECT FLOOR(left_records / most_records * right_records) AS links, left_records, right_records
FROM {{ draws }}
{% for side in pair.sides %}
CROSS JOIN (SELECT COUNT(*) AS {{ side.name }}_records FROM {{ samples[loop.index0] }}) {{ side.name }}_sample
{% endfor %}
