{% from "monitor/_figures.sql" import near_misses, times %}
{% set missed %}{% if shortfall > 1 %}linked_millionths + {{ near_misses(shortfall) }}{% else %}millionths{% endif %}{% endset %}
-- For each band, its pairs, and the errors to expect if it and all above it were linked.
SELECT 'band ' || {{ db.text("band") }} AS item, band / 2 - 6 AS logit, SUM(b.links) AS links, SUM(b.for_review) AS for_review, SUM(pairs - b.links - b.for_review) AS rivals,
    ROUND({{ times(overconfidence) }}SUM(SUM(pairs * 1000000 - millionths)) OVER (ORDER BY band DESC) / 1000000, 1) AS false_links,
    ROUND(MAX(lost + underrated) + (SUM(SUM({{ missed }})) OVER (ORDER BY band) - SUM({{ missed }})) / 1000000, 1) AS missed_links
FROM {{ tmp(pair.name, "bands") }} b CROSS JOIN {{ tmp(pair.name, "errors") }} GROUP BY band
