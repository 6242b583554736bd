-- One-to-one as inference. For each of its records, a pair's odds are divided by 1 plus the odds of that record's other
-- pairs, each discounted in turn by its own other record. The sums are of whole numbers, relative to the best pair.
{% if pair.exclusive | length < 2 %}
-- A second partner is as likely as among the known links, or a tenth as likely as the first if those are few.
{% endif %}
{% for side in pair.sides %}
{{ "WITH " if loop.first }}{{ side.name }}_parts AS (
    SELECT r.*, CAST(FLOOR(EXP((logit - {{ side.other }}_penalty - best) * {{ db.real(0.001) }}) * 1e12 + 0.5) AS {{ types.big }}) AS part
    FROM (SELECT p.*, MAX(logit - {{ side.other }}_penalty) OVER (PARTITION BY {{ side.column }}) AS best FROM {{ earlier if loop.first else "left_rivals" }} p) r
),
{{ side.name }}_rivals AS (
    SELECT left_record, right_record, pass_no, weight, logit{{ ", left_penalty" if loop.last }}, CAST(FLOOR(1000 * LN({{ "1 + rivals" if side in pair.exclusive else "(1 + rivals) / (1 + again * rivals)" }}) + 0.5) AS {{ types.int }}) AS {{ side.name }}_penalty
    FROM (SELECT p.*, (SUM(part) OVER (PARTITION BY {{ side.column }}) - part) * EXP(best * {{ db.real(0.001) }}) / 1e12 AS rivals FROM {{ side.name }}_parts p) r
{% if side not in pair.exclusive %}
    CROSS JOIN (SELECT (COUNT(*) - COUNT(DISTINCT {{ side.column }}) + {{ db.real(1.0) }}) / (COUNT(*) + 10) AS again FROM {{ tmp(pair.name, "known") }}) repeats
{% endif %}
){{ "," if loop.first }}
{% endfor %}
SELECT * FROM right_rivals
