{% from "resolve/_odds.sql" import with_odds %}
-- A pair's logit is its weight and the odds of both records. But it stays below that of any rival which agrees on more,
-- and compares alike in all else.
WITH logits AS (
    SELECT p.*, p.weight + l.odds + r.odds AS logit FROM {{ with_odds(pair, scored) | indent }}
),
{% for side in pair.exclusive %}
{{ side.name }}_ceilings AS (
    SELECT p.left_record, p.right_record, MIN(rival.logit) - {{ lead }} AS highest FROM logits p JOIN (
        SELECT {{ side.column }}, agreements, {{ pair.compared | listed(after="_level") }}, MIN(logit) AS logit FROM logits
        GROUP BY {{ side.column }}, agreements, {{ pair.compared | listed(after="_level") }}
    ) rival ON rival.{{ side.column }} = p.{{ side.column }} AND rival.agreements > p.agreements
    WHERE p.logit >= {{ pair.logit("review") }}{% for name in pair.compared %} AND rival.{{ name }}_level IN (1, p.{{ name }}_level){% endfor +%}
    GROUP BY p.left_record, p.right_record
),
{% endfor %}
capped AS (
    SELECT p.left_record, p.right_record, p.pass_no, p.weight, LEAST(p.logit, p.logit{% for side in pair.exclusive %}, COALESCE({{ side.alias }}.highest, p.logit){% endfor %}) AS logit FROM logits p
{% for side in pair.exclusive %}
    LEFT JOIN {{ side.name }}_ceilings {{ side.alias }} ON {{ side.alias }}.left_record = p.left_record AND {{ side.alias }}.right_record = p.right_record
{% endfor %}
)
SELECT * FROM capped WHERE logit >= {{ least }}
