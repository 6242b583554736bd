-- This year's records, each with its entity.
SELECT o.entity, s.* FROM {{ own("records") }} s JOIN {{ own("owners") }} o ON o.record_key = s.record_key WHERE s.source_no > 0
