{% import "identify/_balance.sql" as balance %}
-- Pairs that differ outright in something, and have no more for them than against, near values included.
WITH balances AS (
    SELECT left_record, right_record, {{ balance.by_levels(pair) }} AS balance
    FROM {{ comparisons }} WHERE 1 = 0{% for each in pair.witnesses %} OR {{ each.name }}_level > {{ each.near }}{% endfor +%}
)
SELECT * FROM balances WHERE balance <= 0
