{% if first %}
-- One-to-one as inference. A pair's odds are divided by 1 plus the odds of its {{ side.name }} record's other pairs, each
-- discounted in turn by its own other record. The sums are of whole numbers, relative to the record's best pair.
{% else %}
-- The rivals for each {{ side.name }} record, as last discounted.
{% endif %}
{% if side not in pair.exclusive %}
-- A second partner is as likely as among the known links, or a tenth as likely as the first if those are few.
{% endif %}
WITH ranked AS (
    SELECT left_record, right_record, pass_no, weight, logit, {% if first %}0 AS {% endif %}{{ side.other }}_penalty, MAX(logit{% if not first %} - {{ side.other }}_penalty{% endif %}) OVER (PARTITION BY {{ side.column }}) AS best FROM {{ pairs }}
),
scaled AS (
    SELECT r.*, CAST(FLOOR(EXP((logit - {{ side.other }}_penalty - best) * {{ db.real(0.001) }}) * {{ db.real(1e12) }} + 0.5) AS {{ types.big }}) AS part FROM ranked r
),
summed AS (
    SELECT s.*, CAST(SUM(part) OVER (PARTITION BY {{ side.column }}) - part AS {{ types.real }}) * EXP(best * {{ db.real(0.001) }}) / {{ db.real(1e12) }} AS rivals FROM scaled s
)
SELECT left_record, right_record, pass_no, weight, logit, {{ side.other }}_penalty, CAST(FLOOR(1000 * LN({{ "1 + rivals" if side in pair.exclusive else "(1 + rivals) / (1 + again * rivals)" }}) + 0.5) AS {{ types.int }}) AS {{ side.name }}_penalty FROM summed
{% if side not in pair.exclusive %}
CROSS JOIN (SELECT (CAST(COUNT(*) - COUNT(DISTINCT {{ side.column }}) AS {{ types.real }}) + 1) / (COUNT(*) + 10) AS again FROM {{ tmp(pair.name, "known") }}) repeats
{% endif %}
