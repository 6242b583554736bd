{% from "register/_sources.sql" import doubled %}
-- The records of the components that may hold two people: a source is there twice, a verdict keeps two records apart, or
-- two of the names, dates and identifiers vary.
WITH suspects AS (
    SELECT root FROM {{ own("records") }} s JOIN {{ own("joined") }} j ON j.record_key = s.record_key
    GROUP BY root HAVING {{ doubled(register, "j.source_bit") }}
        OR 0{% for column in register.distinguishing %} + CASE WHEN MIN({{ column }}) < MAX({{ column }}) THEN 1 ELSE 0 END{% endfor %} > 1
    UNION ALL SELECT l.root FROM {{ own("verdicts") }} v
    JOIN {{ own("joined") }} l ON l.record_key = v.left_record AND l.fresh = 2 JOIN {{ own("joined") }} r ON r.record_key = v.right_record AND r.fresh = 2
    WHERE v.verdict = 'non_match' AND l.root = r.root
)
SELECT * FROM {{ own("joined") }} WHERE root IN (SELECT root FROM suspects)
