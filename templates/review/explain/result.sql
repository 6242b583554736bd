{% import "publish/_result.sql" as result %}
-- This run's own result, under the records' ids.
SELECT {{ result.ids(pair) }}, status, method, pass_no, probability, weight, logit FROM {{ result.with_ids(pair) }}
