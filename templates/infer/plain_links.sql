{# For each pairing, its values in pairs that are plainly links without it: each is its left record's best
   on the other anchors, and differs on none that tells people apart. `stranger` is another pair's partner. #}
CREATE OR REPLACE TABLE plain_links AS
WITH some_pairs AS MATERIALIZED (
    SELECT * FROM neighbours WHERE right_side - left_side = {{ files - 1 }}
    QUALIFY dense_rank() OVER (ORDER BY hash(left_no)) <= {{ most }}
),
weighed AS (
    SELECT left_no, right_no, unnest(range(1, {{ trials | length + 1 }})) AS pairing, unnest([
{% for trial in trials %}
        CASE WHEN true{% for anchor in trial.telling %} AND gains[{{ anchor }}] IS DISTINCT FROM 0{% endfor %}
            THEN 0{% for anchor in trial.anchors %} + coalesce(gains[{{ anchor }}], 0){% endfor %} END,
{% endfor %}
    ]) AS gain
    FROM some_pairs
),
best AS (
    SELECT pairing, left_no, arg_max(right_no, (gain, hash(right_no))) AS right_no FROM weighed WHERE gain >= {{ plain }} GROUP BY ALL
)
SELECT best.pairing - 1 AS pairing, l.val AS own, r.val AS partner,
    lead(r.val) OVER (PARTITION BY best.pairing ORDER BY hash(left_no, right_no)) AS stranger
FROM best
JOIN drawn l ON l.record_no = left_no AND l.pairing = best.pairing
JOIN drawn r ON r.record_no = right_no AND r.pairing = best.pairing
