{% import "identify/_balance.sql" as balance %}
-- Ids that now describe someone else.
SELECT right_record AS record_key FROM {{ comparisons }} WHERE {{ balance.by_levels(register.pair) }} < 0
