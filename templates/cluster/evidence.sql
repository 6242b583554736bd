-- What speaks for and against two records being one entity. `mass` is a probability in millionths, and
-- `logits` is in thousandths above {{ floor }}, which is what a pair that was not scored counts as.
WITH scored AS (SELECT left_record, right_record, weight + {{ prior }} AS logit FROM {{ tmp(pair.name, "scored") }})
SELECT left_record, right_record, 0 AS known, 0 AS apart, CAST(logit + {{ -floor }} AS {{ types.big }}) AS logits,
    CAST(FLOOR(1000000 / (1 + EXP(-LEAST(logit, 30000) * {{ db.real(0.001) }})) + 0.5) AS {{ types.big }}) AS mass
FROM scored WHERE logit > {% if pair.spec.precision %}(SELECT COALESCE(too_low, {{ floor }}) FROM {{ tmp(pair.name, "caution") }}){% else %}{{ floor }}{% endif +%}
UNION ALL SELECT left_record, right_record, 1, 0, 40000, 1000000 FROM {{ tmp(pair.name, "known") }}
UNION ALL SELECT left_record, right_record, 0, 1, 0, 0 FROM {{ tmp(pair.name, "cannot_link") }}
