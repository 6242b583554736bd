-- How many labels there are, how many name a record or contradict another, and the true pairs that they give.
WITH true_entities AS (
    SELECT COUNT(*) AS records, {% if sources %}COUNT(CASE WHEN source_name = '{{ sources[0] }}' THEN 1 END) AS lefts, {% endif %}SUM(labels) AS labels,
        COUNT(CASE WHEN entity <> second_entity THEN 1 END) AS contradictions
    FROM {{ tmp("truth") }} GROUP BY entity
)
SELECT SUM(labels) AS used, SUM(contradictions) AS contradictions, 0 AS non_matches,
    SUM({{ "lefts * (records - lefts)" if sources else db.div("records * (records - 1)", 2) }}) AS true_pairs
FROM true_entities
