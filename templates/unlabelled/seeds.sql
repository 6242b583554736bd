-- Seeds: pairs that are the nearest for both of their records, with a lead that a runner-up seldom has over the third.
WITH placed AS (
    SELECT v.*, ROW_NUMBER() OVER (PARTITION BY own_record ORDER BY likeness DESC) AS place,
        likeness - LEAD(likeness, 1, 0) OVER (PARTITION BY own_record ORDER BY likeness DESC) AS margin,
        MAX(likeness) OVER (PARTITION BY other_record) AS other_best
    FROM {{ vectors }} v
),
runners_up AS (SELECT margin, COUNT(*) OVER (ORDER BY margin) AS no_wider, COUNT(*) OVER () AS total FROM placed WHERE place = 2 AND is_near = 1),
clear AS (SELECT COALESCE(MIN(margin), 0) AS least_margin FROM runners_up WHERE 100 * no_wider >= {{ 100 - seldom }} * total)
SELECT placed.*, CASE WHEN place = 1 AND margin > least_margin{{ " AND likeness = other_best" if pair.exclusive | length == 2 }} THEN 1000 ELSE 0 END AS chance, 0 AS first_choice, 0 AS lost, 0 AS crowding
FROM placed CROSS JOIN clear
