-- Pairs are counted before they are built, from a sample of the residuals.
SELECT side, 0 AS pass_no, record_key, CAST(0 AS {{ types.big }}) AS partners FROM {{ records }} CROSS JOIN {{ tmp(pair.name, "limits") }}
WHERE MOD(draw, CASE side WHEN 1 THEN left_one_in ELSE right_one_in END) = 0
