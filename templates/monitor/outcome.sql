-- The headline figures. For the gates, `records` is the smaller side and `filled` its links.
SELECT 'all' AS item, e.*, {% for name, value in settings.items() %}{{ value }} AS {{ name }}, {% endfor %}LEAST(left_records, right_records) AS records, links AS filled,
    ROUND(in_review, 1) AS missed_in_review, ROUND(lost, 1) AS missed_by_blocking,
    ROUND(1 - false_links / GREATEST(links, 1), 6) AS expected_precision,
    ROUND(1 - missed_links / GREATEST(true_links, 1), 6) AS expected_recall,
    1 - candidates / NULLIF(left_records * {{ "(left_records - 1) / 2" if pair.dedupe else "right_records" }}, 0) AS reduction_ratio FROM {{ tmp(pair.name, "errors") }} e
