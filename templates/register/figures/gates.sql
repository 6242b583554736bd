-- What the gates judge: the identifier links that were set aside, the links that are expected to be false, and how many
-- more entities the records make than in the year before.
WITH shared AS (SELECT CAST(COUNT(*) AS {{ types.real }}) AS pairs FROM {{ own("sharing") }}),
sizes AS (
    SELECT (SELECT COUNT(*) FROM {{ own("owners") }} WHERE present = 1) AS records, (SELECT CAST(COUNT(*) AS {{ types.real }}) FROM {{ own("people") }}) AS entities,
        (SELECT COUNT(*) FROM {{ stored("history") }} WHERE load_year = base_year AND present = 1) AS old_records, (SELECT CAST(COUNT(*) AS {{ types.real }}) FROM {{ stored("people") }} WHERE load_year = base_year) AS old_entities
    FROM {{ own("load") }}
)
SELECT CAST('identifier_conflicts' AS {{ types.label }}) AS item, (SELECT COUNT(*) FROM {{ own("unmade") }} WHERE method = 'identifier') / pairs AS observed, pairs AS total FROM shared WHERE pairs > 0
UNION ALL SELECT 'false_links', CAST(SUM(false_millionths) AS {{ types.real }}) / 1000000 / SUM(links), SUM(links) FROM {{ own("made") }} HAVING SUM(links) > 0
UNION ALL SELECT 'link_rate_fall', entities / records - old_entities / old_records, LEAST(records, old_records) FROM sizes WHERE records > 0 AND old_records > 0
