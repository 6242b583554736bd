-- The corrections{{ " in which an entity or its records had a part" if entity }}, in order.
SELECT c.*, CASE WHEN undoing.correction IS NULL THEN 0 ELSE 1 END AS undone, m.to_entity
FROM {{ stored("corrections") }} c LEFT JOIN {{ stored("corrections") }} undoing ON undoing.undoes = c.correction
LEFT JOIN (SELECT correction, MIN(to_entity) AS to_entity FROM {{ stored("moves") }} GROUP BY correction) m ON m.correction = c.correction
{% if entity %}
WHERE c.correction IN (SELECT correction FROM {{ stored("moves") }} WHERE {{ entity }} IN (from_entity, to_entity) OR record_no IN ({{ records_of | listed }}))
{% endif %}
ORDER BY c.correction
