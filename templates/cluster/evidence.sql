-- What speaks for and against two records being one entity. `mass` is a probability in millionths, and
-- `logits` is in thousandths above {{ floor }}, which is what a pair that was not scored counts as.
WITH scored AS (SELECT left_record, right_record, weight + {{ prior }} AS logit FROM {{ tmp(pair.name, "scored") }})
SELECT left_record, right_record, 0 AS known, 0 AS apart, CAST(logit + {{ -floor }} AS {{ types.big }}) AS logits,
    CAST(FLOOR(1000000 / (1 + EXP(-LEAST(logit, 30000) * {{ db.real(0.001) }})) + 0.5) AS {{ types.big }}) AS mass
FROM scored WHERE logit > {% if pair.spec.precision %}(SELECT COALESCE(too_low, {{ floor }}) FROM {{ tmp(pair.name, "caution") }}){% else %}{{ floor }}{% endif +%}
UNION ALL SELECT left_record, right_record, 1, 0, 40000, 1000000 FROM {{ tmp(pair.name, "known") }}
UNION ALL SELECT left_record, right_record, 0, 1, 0, 0 FROM {{ tmp(pair.name, "cannot_link") }}
{% for name, each in pair.compared.items() if each.type.forbids is defined %}
{% set marked %}(
    SELECT r.record_key, r.{{ name }}_code AS code, s.between_them FROM {{ pair.left.records }} r JOIN (
        SELECT left_record AS record_key, right_record AS between_them FROM scored WHERE logit > 0 UNION SELECT right_record, left_record FROM scored WHERE logit > 0
    ) s ON s.record_key = r.record_key WHERE r.{{ name }}_code IS NOT NULL
){% endset %}
-- Two that differ in {{ name }} are two people, even if a third record is like both.
UNION ALL SELECT DISTINCT one.record_key, other.record_key, 0, 1, 0, 0 FROM {{ marked }} one
JOIN {{ marked }} other ON other.between_them = one.between_them AND other.code > one.code
{% endfor %}
