{% set pair = register.pair %}
-- Two entities as wholes. For each attribute, the two values that agree best, packed with their level: a record that
-- lacks a value hides no difference. Identifiers clash if both have one of a kind, and none of it in common.
WITH best_values AS (
    SELECT left_label, right_label,
{% for name in pair.compared %}
        COALESCE(MIN((NULLIF({{ name }}_level, 0) * CAST({{ codes }} AS {{ types.big }}) + left_{{ name }}_code) * {{ codes }} + right_{{ name }}_code), MAX(left_{{ name }}_code) * CAST({{ codes }} AS {{ types.big }}), MAX(right_{{ name }}_code), 0) AS {{ name }}_best,
{% endfor %}
    FROM {{ comparisons }} GROUP BY left_label, right_label
),
relations AS (
    SELECT c.left_label, c.right_label,
        MAX({{ db.bit_and(db.bit_and("l.source_bit", "r.source_bit"), register.sole_bits) }}) AS doubled, COUNT(v.verdict) AS kept_apart,
        CASE WHEN 1 = 0{% for name in register.exclusive_identifiers %} OR MIN(CASE WHEN l.{{ name }}_hash = r.{{ name }}_hash THEN 0 WHEN l.{{ name }}_hash <> r.{{ name }}_hash THEN 1 END) = 1{% endfor %} THEN 1 ELSE 0 END AS identifiers_clash
    FROM {{ own("couples") }} c JOIN {{ own("gathered") }} l ON l.label = c.left_label JOIN {{ own("gathered") }} r ON r.label = c.right_label
    LEFT JOIN (SELECT * FROM {{ own("verdicts") }} WHERE verdict = 'non_match') v
        ON LEAST(v.left_record, v.right_record) = LEAST(l.record_key, r.record_key) AND GREATEST(v.left_record, v.right_record) = GREATEST(l.record_key, r.record_key)
    GROUP BY c.left_label, c.right_label
)
SELECT r.*,
{% for name in pair.compared %}
{% set best %}{{ name }}_best{% endset %}
    {{ db.div(best, codes * codes) }} AS {{ name }}_level, CAST(NULLIF(MOD({{ db.div(best, codes) }}, {{ codes }}), 0) AS {{ types.int }}) AS left_{{ name }}_code, CAST(NULLIF(MOD({{ best }}, {{ codes }}), 0) AS {{ types.int }}) AS right_{{ name }}_code,
{% endfor %}
FROM relations r JOIN best_values b ON b.left_label = r.left_label AND b.right_label = r.right_label
