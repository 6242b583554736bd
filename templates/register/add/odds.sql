{% from "register/_sources.sql" import holds %}
{% set own_entity = "w.entity = a.from_entity AND x.id IS NULL" %}
-- The logit of each entity that could be the record's. The prior odds are the entities of its kind that have joined a
-- record of {{ member.name }}, over the product of how many of each stay alone. One in {{ strangers }} is taken to be alone, at least.
-- A changed record's own entity is vouched for, and is the only one for a record that a reviewer has judged.
WITH kinds AS (SELECT code AS sources, CAST(records AS {{ types.real }}) AS entities FROM {{ stored("holders") }} WHERE term = 'all.sources'),
alone AS (
    SELECT GREATEST(COALESCE(SUM(CASE sources WHEN {{ member.bit }} THEN entities END), 0), COALESCE(SUM(CASE WHEN {{ holds("sources", member.bit) }} THEN entities END), 0) / {{ strangers }}, 1) AS entities FROM kinds
),
judged AS (
    SELECT left_id AS id FROM {{ standing }} WHERE left_source = '{{ member.name }}' AND verdict <> 'unsure'
    UNION SELECT right_id FROM {{ standing }} WHERE right_source = '{{ member.name }}' AND verdict <> 'unsure'
),
allowed AS (
    SELECT a.id, a.record_no, w.entity, w.sources, w.weight, w.evidence, w.entities, SIGN({{ db.bit_and("w.sources", member.bit) }}) AS copies, CASE WHEN {{ own_entity }} THEN 1 ELSE 0 END AS vouched, j.id AS judged
    FROM {{ own("weighed") }} w JOIN {{ own("arrivals") }} a ON a.id = w.id LEFT JOIN {{ own("reissued") }} x ON x.id = w.id LEFT JOIN judged j ON j.id = w.id AND x.id IS NULL
    WHERE w.entity <> 0 AND (j.id IS NULL OR {{ own_entity }}){% if not member.duplicates %} AND NOT {{ holds("w.sources", member.bit) }}{% endif +%}
),
priors AS (
    SELECT a.*, evidence - {{ unusual }} * copies + FLOOR(1000 * LN(GREATEST(COALESCE(joined.entities, 0) / ((COALESCE(apart.entities, 0) + 1) * alone.entities), 1 / (a.entities + 1)))) AS logit
    FROM allowed a LEFT JOIN kinds apart ON apart.sources = a.sources LEFT JOIN kinds joined ON joined.sources = a.sources + {{ member.bit }} * (1 - copies) CROSS JOIN alone
)
SELECT id, record_no, entity, weight,
    CAST(CASE WHEN judged IS NOT NULL THEN 99000 WHEN vouched = 1 THEN GREATEST(logit + {{ bonus }}, LEAST(weight, {{ vouched }})) ELSE logit END AS {{ types.int }}) AS logit,
    CAST({{ "ROW_NUMBER() OVER (ORDER BY record_no, entity)" if member.duplicates else "entity" }} AS {{ types.big }}) AS seat
FROM priors
