-- The links, each with its stratum: its method, its pass and a band of probabilities.
SELECT left_id, right_id, probability, method, COALESCE(pass_no, 0) AS pass_no,
    CASE{% for top in bands %} WHEN probability < {{ db.real(top) }} THEN {{ loop.index0 }}{% endfor %} ELSE {{ bands | length }} END AS band
FROM {{ result }} WHERE status = 'link'
