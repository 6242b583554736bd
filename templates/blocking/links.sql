-- A sample of the links, in parts for cross-validation.
{% import "blocking/_codes.sql" as codes %}
{# Which record of two duplicates is the left one differs between engines, so there both draws count. #}
SELECT MOD({{ "LEAST(l.draw, r.draw)" if pair.dedupe else "l.draw" }}, {{ parts }}) AS part, {{ codes.of_both(pair) }}
FROM {{ pair.left.records }} l
JOIN {{ examples }} links ON links.left_record = l.record_key
JOIN {{ pair.right.records }} r ON r.record_key = links.right_record
WHERE {{ "MOD(l.draw + r.draw, 1000000)" if pair.dedupe else "l.draw" }} < (SELECT link_draws FROM {{ learn("draws") }})
