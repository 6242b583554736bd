-- Where a component holds such entities, it is built again from the strongest link down. Each entity starts alone.
SELECT DISTINCT turn, label, label AS head
FROM {{ own("suspects") }} CROSS JOIN (SELECT 1 AS turn FROM {{ db.one_row }} UNION ALL SELECT 2 FROM {{ db.one_row }}) turns
WHERE root IN (SELECT root FROM {{ own("suspects") }} WHERE label IN (SELECT left_label FROM {{ own("cannot_link") }}))
