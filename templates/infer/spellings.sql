{# What the left file usually says where the right one has each value of a category. #}
{% import "infer/macros.sql" as profile %}
WITH {{ profile.met(anchors, compared) }}
SELECT compared, right_value, left_value
FROM met
GROUP BY compared, right_value, left_value
QUALIFY count(*) >= 3 AND count(*) >= 0.8 * sum(count(*)) OVER (PARTITION BY compared, right_value)
ORDER BY ALL
