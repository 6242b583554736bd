-- The last id ever given.
SELECT MAX(entity) AS entity FROM (
    SELECT last_entity AS entity FROM {{ own("load") }}
    UNION ALL SELECT MAX(former_entity) FROM {{ own("records") }} UNION ALL SELECT MAX(former_entity) FROM {{ own("absent") }}
) given
