-- Seeds: pairs that are the best for both of their records, with a lead {{ "that a runner-up seldom has over the third" if seldom else "over the runner-up, and over having no partner" }}.
-- {{ "A labelled link needs no such lead. " if label_weight }}`seeded` marks all the pairs of a record that has a seed.
WITH scored AS (
    SELECT v.*, is_near * FLOOR(1000 * GREATEST(
        {{ score | indent(8) }}, 0) + 0.5) AS likeness
    FROM {{ vectors }} v
),
placed AS (
    SELECT scored.*, ROW_NUMBER() OVER (PARTITION BY own_record ORDER BY likeness DESC, is_near DESC) AS place,
        likeness - LEAD(likeness, 1, 0) OVER (PARTITION BY own_record ORDER BY likeness DESC, is_near DESC) AS margin,
        MAX(likeness) OVER (PARTITION BY other_record) AS other_best
    FROM scored
),
{% if seldom %}
runners_up AS (SELECT margin, COUNT(*) OVER (ORDER BY margin) AS no_wider, COUNT(*) OVER () AS total FROM placed WHERE place = 2 AND is_near = 1),
clear AS (SELECT COALESCE(MIN(margin), 0) AS least_margin FROM runners_up WHERE 100 * no_wider >= {{ 100 - seldom }} * total),
{% else %}
clear AS (SELECT {{ 1000 * lead }} AS least_margin FROM {{ db.one_row }}),
{% endif %}
chosen AS (
    SELECT placed.*, CASE WHEN {{ "label = 0 AND " if label_weight }}place = 1 AND margin > least_margin{{ " AND likeness = other_best" if pair.exclusive | length == 2 }} THEN 1
        {{ "WHEN label = 1 AND place = 1 AND margin > 0 THEN 1 " if label_weight }}ELSE 0 END AS seed
    FROM placed CROSS JOIN clear
)
SELECT chosen.*, MAX(seed) OVER (PARTITION BY own_record) AS seeded FROM chosen
