{% import "identify/_balance.sql" as balance %}
-- Relatives share surnames, addresses and, by mistake, identifiers. So where a name or date differs outright, the model
-- weighs the pair against its rivals. The identifier vouches for it unless names, dates and categories outweigh it, or
-- three of them differ.
WITH weighed AS (
    SELECT left_record, right_record, {{ balance.by_levels(register.pair) }} AS balance,
        0{% for each in register.personal %} + CASE WHEN {{ each.name }}_level > {{ each.near }} THEN 1 ELSE 0 END{% endfor %} AS differences,
        0{% for each in register.pair.witnesses %} + CASE WHEN {{ each.name }}_level > {{ 1 if each.name in register.dates else each.near }} THEN 1 ELSE 0 END{% endfor %} AS doubts
    FROM {{ comparisons }}
)
SELECT left_record, right_record, CASE WHEN balance > 0 AND doubts = 1 OR balance >= 0 AND doubts = 2 THEN 1 ELSE 0 END AS vouched
FROM weighed WHERE balance < 0{{ " OR differences > 0" if scorers }}
