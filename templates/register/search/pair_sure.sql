-- The links of {{ pair.name }} that needed no search, for its precision.
SELECT l.record_key AS left_record, r.record_key AS right_record, CAST(NULL AS {{ types.int }}) AS logit, CAST(1 AS {{ types.real }}) AS probability, CAST('link' AS {{ types.label }}) AS status
FROM {{ own("members") }} l JOIN {{ own("members") }} r ON r.label = l.label{{ " AND l.record_key < r.record_key" if pair.dedupe }}
WHERE l.source_bit = {{ left.bit }} AND r.source_bit = {{ right.bit }}
