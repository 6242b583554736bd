-- Pairs that are weighed whatever a search finds: the contested links, and records that were one entity last year.
WITH parted AS (
    SELECT s.record_key, s.base_entity FROM {{ own("records") }} s LEFT JOIN {{ own("loosened") }} x ON x.record_key = s.record_key
    WHERE (x.loyal = 1 OR x.loyal IS NULL AND s.state = 2) AND (SELECT afresh FROM {{ own("load") }}) = 0
),
kin AS (
    SELECT record_key, base_entity FROM {{ own("records") }} s
    WHERE base_entity IN (SELECT base_entity FROM parted) AND NOT EXISTS (SELECT 1 FROM {{ own("reissued") }} x WHERE x.record_key = s.record_key)
)
SELECT left_record, right_record, vouched FROM {{ own("contested") }}
UNION ALL SELECT l.record_key, r.record_key, 1 FROM kin l JOIN kin r ON r.base_entity = l.base_entity AND r.record_key <> l.record_key
WHERE l.record_key IN (SELECT record_key FROM parted)
