{% import "identify/_balance.sql" as balance %}
-- Relatives share surnames, addresses and, by mistake, identifiers. So where a name or date differs outright, the model
-- weighs the pair against its rivals. The identifier vouches for it only if nothing else speaks against it.
WITH weighed AS (
    SELECT left_record, right_record, {{ balance.by_levels(register.pair) }} AS balance,
        0{% for each in register.personal %} + CASE WHEN {{ each.name }}_level > {{ each.near }} THEN 1 ELSE 0 END{% endfor %} AS differences,
        0{% for each in register.pair.witnesses %} + CASE WHEN {{ each.name }}_level > {{ 1 if each.name in register.dates else each.near }} THEN 1 ELSE 0 END{% endfor %} AS doubts
    FROM {{ comparisons }}
)
SELECT left_record, right_record, CASE WHEN balance <= 0 THEN 0 WHEN doubts > 1 THEN 1 ELSE 2 END AS support
FROM weighed WHERE balance < 0{{ " OR differences > 0" if scorers }}
