-- What the gates judge: the identifier links that were set aside, the links that are expected to be false, and how many
-- more of the records are alone in their entity than in the year before.
WITH shared AS (SELECT CAST(COUNT(*) AS {{ types.real }}) AS pairs FROM {{ own("identified") }} WHERE left_record IS NOT NULL AND doubtful IS NOT NULL),
now_alone AS (SELECT CAST(COUNT(*) AS {{ types.real }}) AS records, (SELECT SUM(entities) FROM {{ own("cube") }}) AS entities FROM {{ own("owners") }} WHERE present = 1),
then_alone AS (
    SELECT CAST(COUNT(*) AS {{ types.real }}) AS records, (SELECT COUNT(*) FROM {{ stored("people") }} WHERE load_year = (SELECT base_year FROM {{ own("load") }})) AS entities
    FROM {{ stored("history") }} WHERE load_year = (SELECT base_year FROM {{ own("load") }}) AND present = 1
)
SELECT CAST('identifier_conflicts' AS {{ types.label }}) AS item, (SELECT COUNT(*) FROM {{ own("unmade") }} WHERE method = 'identifier') / pairs AS observed, pairs AS total FROM shared WHERE pairs > 0
UNION ALL SELECT 'false_links', CAST(SUM(false_millionths) AS {{ types.real }}) / 1000000 / SUM(links), SUM(links) FROM {{ own("made") }} HAVING SUM(links) > 0
UNION ALL SELECT 'link_rate_fall', n.entities / n.records - t.entities / t.records, LEAST(n.records, t.records) FROM now_alone n CROSS JOIN then_alone t WHERE n.records > 0 AND t.records > 0
