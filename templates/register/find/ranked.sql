{% set compared = search.pair.compared %}
-- The likeliest entities. Before the evidence, a person is as likely to be in the register as not. An entity is listed
-- if it is likely, holds a given identifier, or differs only by typing errors, all but one of them in values that nobody
-- has, and is at least a hundredth as likely as the best. A row without an entity names a value that is not of its type.
WITH odds AS (
    SELECT w.*, FLOOR(1000000 * EXP((evidence - best) / {{ db.real(1000.0) }})) AS likelihood, 1000000 * entities * EXP(-best / {{ db.real(1000.0) }}) AS stranger
    FROM (SELECT w.*, MAX(evidence) OVER (PARTITION BY id) AS best FROM {{ own("typed_weights") }} w) w
),
chances AS (
    SELECT o.*, ROUND(likelihood / (stranger + SUM(likelihood) OVER (PARTITION BY o.id) / CASE MAX(singled_out) OVER (PARTITION BY o.id) WHEN 1 THEN 1 ELSE COALESCE(n.part, 1) END), 6) AS probability,
        0{% for name, each in compared.items() %} + CASE WHEN {{ name }}_level > {{ each.near }} THEN 2 WHEN {{ name }}_level > 1 AND g.{{ name }}_code < {{ codes }} THEN 1 ELSE 0 END{% endfor %} AS doubts,
        0{% for name, each in compared.items() %} + CASE WHEN {{ name }}_level BETWEEN 1 AND {{ each.near }} THEN 1 ELSE 0 END{% endfor %} AS support
    FROM odds o JOIN {{ own("given") }} g ON g.id = o.id LEFT JOIN (SELECT DISTINCT id, part FROM {{ own("nearest") }}) n ON n.id = o.id
),
listed AS (
    SELECT c.*, ROW_NUMBER() OVER (PARTITION BY id ORDER BY evidence DESC, entity) AS place FROM chances c
    WHERE probability >= {{ register.pair.spec.review }} OR singled_out = 1 OR doubts < 2 AND support > 0 AND evidence > 0 AND likelihood >= 10000
)
SELECT id, place, entity, probability{% for name in search.names %}, {{ name }}_level{% endfor %}, CAST(NULL AS {{ types.label }}) AS unread FROM listed WHERE place <= {{ most }}
UNION ALL SELECT id, 0, NULL, NULL{{ ", NULL" * search.names | length }}, attribute FROM {{ own("asked") }} WHERE val IS NULL
ORDER BY 1, 2
