{% from "register/_sources.sql" import doubled %}
-- Carried records that are matched again: those of an entity that cannot stand, or that a withdrawn verdict was about,
-- and those whose identifier now points at another entity. The old links count as evidence, unless a verdict made them.
WITH judged AS (
    SELECT v.verdict, l.carried_entity AS left_carried, r.carried_entity AS right_carried FROM {{ own("verdicts") }} v
    JOIN {{ own("judged") }} l ON l.record_key = v.left_record JOIN {{ own("judged") }} r ON r.record_key = v.right_record
),
reopened AS (
    SELECT carried_entity, 1 AS loyal FROM {{ own("records") }} WHERE carried_entity IN (SELECT carried_entity FROM {{ own("records") }} WHERE state = 1 OR since = 0)
    GROUP BY carried_entity HAVING {{ doubled(register) }}
    UNION ALL SELECT left_carried, 1 FROM judged WHERE verdict = 'non_match' AND left_carried = right_carried
    UNION ALL SELECT left_carried, 0 FROM judged WHERE verdict = 'withdrawn' AND left_carried = right_carried
)
SELECT record_key, MIN(loyal) AS loyal FROM (
    SELECT s.record_key, o.loyal FROM {{ own("records") }} s JOIN reopened o ON o.carried_entity = s.carried_entity WHERE s.source_no > 0
    UNION ALL SELECT record_key, 1 FROM {{ own("records") }}
    WHERE since > 0 AND record_key IN (SELECT right_record FROM {{ own("identified") }} WHERE doubtful = 0 AND left_carried <> right_carried)
) reasons GROUP BY record_key
