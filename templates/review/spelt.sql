{% from "register/_spelt.sql" import spelt %}
-- The shown records, as {{ source.name }} spells them.
WITH shown AS (
    SELECT s.id{% for name in inputs %}, {{ db.trimmed("s." ~ name) }} AS {{ name }}{% endfor +%}
    FROM {{ rows }} s JOIN {{ ids }} i ON i.record_id = s.id WHERE i.source_name = '{{ source.name }}'
)
SELECT id{% for reading in readings %}, {{ spelt(reading) }} AS {{ reading.name }}_text{% endfor %} FROM shown
