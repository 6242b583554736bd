-- The rates at which records and pairs were sampled.
SELECT stratum, lots, left_draws, right_draws,
{% for side in pair.sides %}
    (SELECT COUNT(*) FROM {{ learn(side.name) }}) AS {{ side.name }}_records,
{% endfor %}
FROM {{ learn("draws") }} LEFT JOIN {{ learn("lots") }} ON 1 = 1
