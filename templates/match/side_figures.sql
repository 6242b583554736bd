-- The residuals of each side, and those that reach no block.
SELECT item, CASE item WHEN 'left' THEN left_records ELSE right_records END AS open_records,
    CASE item WHEN 'left' THEN left_one_in ELSE right_one_in END AS counted_one_in,
    CASE item WHEN 'left' THEN left_one_in ELSE right_one_in END * (
        SELECT COUNT(DISTINCT record_key) - COUNT(DISTINCT CASE WHEN pass_no > 0 THEN record_key END) FROM {{ tmp(pair.name, "reach") }} WHERE side = {{ 1 if pair.dedupe else "CASE item WHEN 'left' THEN 1 ELSE 2 END" }}) AS unblocked
FROM {{ tmp(pair.name, "limits") }} CROSS JOIN {{ db.texts(["left", "right"], "item") }} sides
