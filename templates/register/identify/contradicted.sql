-- The contested links are reported, unless their records come together after all.
SELECT left_record, right_record, CAST('identifier' AS {{ types.label }}) AS method, CAST('contradicted' AS {{ types.label }}) AS reason, CAST(NULL AS {{ types.int }}) AS logit
FROM {{ own("contested") }}
