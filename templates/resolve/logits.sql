{% from "resolve/_odds.sql" import with_odds %}
-- A pair's logit is its weight and the odds of both records. But it stays below that of any rival which agrees on more,
-- and compares alike in all else.
WITH logits AS (
    SELECT p.*, p.weight + l.odds + r.odds AS logit FROM {{ with_odds(pair, scored) | indent }}
){% if pair.exclusive %},
of_records AS (
{% for side in pair.exclusive %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, {{ side.column }} AS record_key, p.* FROM logits p
{% endfor %}
),
rivals AS (
    SELECT side, record_key, agreements, {{ pair.compared | listed(after="_level") }}, MIN(logit) AS logit FROM of_records
    GROUP BY side, record_key, agreements, {{ pair.compared | listed(after="_level") }}
),
ceilings AS (
    SELECT p.left_record, p.right_record, MIN(r.logit) - {{ lead }} AS highest
    FROM of_records p JOIN rivals r ON r.side = p.side AND r.record_key = p.record_key AND r.agreements > p.agreements
    WHERE p.logit >= {{ pair.logit("review") }}{% for name in pair.compared %} AND r.{{ name }}_level IN (1, p.{{ name }}_level){% endfor +%}
    GROUP BY p.left_record, p.right_record
)
SELECT left_record, right_record, pass_no, weight, LEAST(logit, COALESCE(highest, logit)) AS logit
FROM logits LEFT JOIN ceilings USING (left_record, right_record) WHERE LEAST(logit, COALESCE(highest, logit)) >= {{ least }}
{% else +%}
SELECT left_record, right_record, pass_no, weight, logit FROM logits WHERE logit >= {{ least }}
{% endif %}
