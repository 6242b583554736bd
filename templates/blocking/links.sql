-- A sample of the links, in parts for cross-validation.
{% import "blocking/_codes.sql" as codes %}
{# Which record of two duplicates is the left one differs between engines, so there both draws count. #}
SELECT MOD({{ "LEAST(l.draw, r.draw)" if pair.dedupe else "l.draw" }}, {{ parts }}) AS part, {{ codes.of_both(pair) }}
FROM {{ pair.right.records }} r
JOIN ({{ examples }} links JOIN (
    SELECT * FROM {{ pair.left.records }}{% if not pair.dedupe %} WHERE draw < (SELECT link_draws FROM {{ learn("draws") }}){% endif +%}
) l ON l.record_key = links.left_record) ON r.record_key = links.right_record
{% if pair.dedupe %}
WHERE MOD(l.draw + r.draw, 1000000) < (SELECT link_draws FROM {{ learn("draws") }})
{% endif %}
