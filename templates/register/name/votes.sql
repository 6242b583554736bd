-- Where records have moved, an id goes to the entity that has most of them; among equals, to the one with fewest others.
-- An entity that wins several ids keeps the one with most records, and the rest are retired for good.
WITH moved AS (SELECT DISTINCT label, former_entity FROM {{ own("former") }} WHERE label <> -former_entity),
counted AS (
    SELECT label, former_entity, COUNT(*) AS records, MIN(record_key) AS first_record, SUM(COUNT(*)) OVER (PARTITION BY label) AS all_records
    FROM {{ own("former") }} WHERE former_entity IN (SELECT former_entity FROM moved UNION SELECT -label FROM moved WHERE label < 0)
    GROUP BY label, former_entity
),
awarded AS (
    SELECT label, former_entity, records,
        SIGN(ROW_NUMBER() OVER (PARTITION BY former_entity ORDER BY records DESC, all_records, ABS(SIGN(label + former_entity)), first_record) - 1) AS lost
    FROM counted
)
SELECT a.*, ROW_NUMBER() OVER (PARTITION BY label ORDER BY lost, records DESC, former_entity) AS place FROM awarded a
