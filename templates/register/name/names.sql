-- The other entities take ids that were never used.
WITH unnamed AS (
    SELECT label FROM {{ own("votes") }} WHERE place = 1 AND lost = 1
    UNION ALL SELECT label FROM {{ own("members") }} m WHERE leader = 1 AND label > 0 AND NOT EXISTS (SELECT 1 FROM {{ own("votes") }} v WHERE v.label = m.label)
)
SELECT label, former_entity AS entity FROM {{ own("votes") }} WHERE place = 1 AND lost = 0
UNION ALL SELECT label, (SELECT entity FROM {{ own("last_entity") }}) + ROW_NUMBER() OVER (ORDER BY label) FROM unnamed
