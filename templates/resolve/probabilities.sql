{% from "resolve/_chance.sql" import millionths %}
{% from "resolve/_odds.sql" import with_odds %}
-- All that the model decided{{ ", and the settled pairs" if settled }}, with probabilities.
SELECT left_record, right_record, pass_no, weight, logit, {{ millionths("logit") }} / 1000000 AS probability, CAST(status AS {{ types.label }}) AS status
FROM (
    SELECT left_record, right_record, pass_no, weight, logit, status FROM {{ tmp(pair.name, "decided") }}
{% if settled %}
    UNION ALL SELECT left_record, right_record, pass_no, weight, weight + l.odds + r.odds,
        CASE WHEN weight + l.odds + r.odds >= {{ pair.logit("threshold") }} THEN 'link' ELSE 'review' END
    FROM {{ with_odds(pair, settled) | indent }}
{% endif %}
) modelled
