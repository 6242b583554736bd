-- An entity that has lost all its records is retired.
SELECT {{ register.year }}, CASE WHEN MAX(l.entity) IS NULL THEN 'merge' ELSE 'split' END, from_entity, to_entity, NULL
FROM {{ own("placed") }} p LEFT JOIN {{ own("lodged") }} l ON l.entity = p.from_entity WHERE from_entity <> to_entity AND reissued = 0 GROUP BY from_entity, to_entity
UNION ALL SELECT {{ register.year }}, 'reissue', from_entity, to_entity, record_no FROM {{ own("placed") }} WHERE reissued = 1
