-- The entities of each result, and how they changed. Links are pairs of records that both results have.
WITH {% for when, others in (("before", "successors"), ("after", "predecessors")) %}{{ when }}_entities AS (
    SELECT SUM(records) AS records, MAX({{ others }}) AS pieces, SUM(records * (records - 1)) AS twice_kept FROM {{ tmp("overlaps") }} GROUP BY entity_{{ when }}
),
{{ when }}_totals AS (
    SELECT COUNT(*) AS lasting, COUNT(CASE WHEN pieces > 1 THEN 1 END) AS regrouped, COALESCE(SUM(records * (records - 1) - twice_kept), 0) / 2 AS links FROM {{ when }}_entities
),
{% endfor %}
totals AS (
    SELECT COUNT(DISTINCT entity_before) AS entities_before, COUNT(DISTINCT entity_after) AS entities_after,
        COUNT(*) - COUNT(entity_before) AS arrived, COUNT(*) - COUNT(entity_after) AS departed
    FROM {{ tmp("paired") }}
)
SELECT entities_before, entities_after, a.regrouped AS merged, b.regrouped AS split, entities_after - a.lasting AS new_entities, entities_before - b.lasting AS gone_entities,
    a.links AS added, b.links AS removed, arrived, departed
FROM totals CROSS JOIN before_totals b CROSS JOIN after_totals a
