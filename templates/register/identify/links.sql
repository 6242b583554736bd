-- The other identifier links need no model. Of two that conflict, the one with more equal values is the stronger.
SELECT LEAST(left_label, right_label) AS left_label, GREATEST(left_label, right_label) AS right_label, left_record, right_record,
    CAST(agreements AS {{ types.int }}) AS strength, CAST(NULL AS {{ types.int }}) AS logit, CAST('identifier' AS {{ types.label }}) AS method
FROM {{ own("identified_apart") }} i
WHERE doubtful = 0 OR doubtful = 1 AND NOT EXISTS (SELECT 1 FROM {{ own("contested") }} c WHERE c.left_record = i.left_record AND c.right_record = i.right_record)
