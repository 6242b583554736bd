-- Merges, splits and reissued ids.
SELECT CAST(CASE WHEN v.lost = 1 THEN 'split' ELSE 'merge' END AS {{ types.label }}) AS event, v.former_entity AS entity, n.entity AS successor, CAST(NULL AS {{ types.int }}) AS record_no
FROM {{ own("votes") }} v JOIN {{ own("names") }} n ON n.label = v.label WHERE v.former_entity <> n.entity
UNION ALL SELECT CAST('reissue' AS {{ types.label }}), s.base_entity, o.entity, s.record_key
FROM {{ own("reissued") }} x JOIN {{ own("records") }} s ON s.record_key = x.record_key AND s.state = 2 JOIN {{ own("owners") }} o ON o.record_key = x.record_key
WHERE o.entity <> s.base_entity
