{% import "identify/_balance.sql" as balance %}
-- Ids that now describe someone else.
SELECT id FROM {{ own("weighed") }} WHERE entity = 0 AND {{ balance.by_levels(register.pair) }} < 0
