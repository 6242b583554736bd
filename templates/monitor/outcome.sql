{% from "monitor/_figures.sql" import rounded %}
-- The headline figures. For the gates, `records` is the smaller side and `filled` its links.
SELECT 'all' AS item, e.*, {{ year }} AS load_year, {{ pair.dedupe | int }} AS deduplicates, {{ smallest }} AS smallest_cell,
    LEAST(left_records, right_records) AS records, links AS filled,
    1 - candidates / NULLIF(left_records * {{ "(left_records - 1) / 2" if pair.dedupe else "right_records" }}, 0) AS reduction_ratio,
    COALESCE(NULLIF(raised_threshold, 0), {{ db.real(pair.spec.threshold) }}) AS threshold, {{ db.real(pair.spec.precision or 0.0) }} AS asked_precision,
    {{ rounded("wrong", 1) }} AS false_links, {{ rounded("passed_over + lost", 1) }} AS missed_links,
    {{ rounded("in_review", 1) }} AS missed_in_review, {{ rounded("lost", 1) }} AS missed_by_blocking,
    1 - {{ rounded("wrong / GREATEST(links, 1)", 6) }} AS expected_precision,
    COALESCE(1 - {{ rounded("(passed_over + lost) / NULLIF(links - wrong + passed_over + lost, 0)", 6) }}, 1) AS expected_recall
FROM {{ tmp(pair.name, "errors") }} e
