{# The amount by which a number, such as an age, is greater in the right file for most records. #}
{% import "infer/macros.sql" as profile %}
WITH {{ profile.met(anchors, compared) }},
gaps AS (
    SELECT compared, TRY_CAST(right_value AS INTEGER)::BIGINT - TRY_CAST(left_value AS INTEGER) AS gap
    FROM met
),
middles AS (SELECT compared, quantile_disc(gap, 0.5) AS middle FROM gaps GROUP BY compared)
SELECT compared, middle
FROM gaps JOIN middles USING (compared)
GROUP BY compared, middle
HAVING count(gap) >= 10 AND count(*) FILTER (WHERE abs(gap - middle) <= 1) > 0.5 * count(gap)
