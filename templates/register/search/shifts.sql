{% from "register/_sources.sql" import holds %}
-- A model weighs agreement against the people that it learned from. In one kind of entity, such as residents from abroad,
-- a nationality or a decade of birth is more or less common than that. This is the correction, where two share a group.
WITH mix AS (
{% for name in register.grouped %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS attribute_no, {{ name }}_group AS group_no, kind, sources, records FROM {{ own("mix") }} WHERE {{ name }}_group IS NOT NULL
{% endfor %}
),
models AS (
{% for each in scorers %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS model_no, {{ each.bits }} AS sources FROM {{ db.one_row }}
{% endfor %}
),
counted AS (
    SELECT attribute_no, group_no, model_no, CAST(SUM(records) AS {{ types.real }}) AS everyone,
        CAST(SUM(CASE {{ db.bit_and("mix.sources", "models.sources") }} WHEN models.sources THEN records ELSE 0 END) AS {{ types.real }}) AS examples
    FROM mix CROSS JOIN models GROUP BY attribute_no, group_no, model_no
),
taught AS (
    SELECT attribute_no, group_no, model_no, GREATEST(everyone / (SUM(everyone) OVER (PARTITION BY attribute_no, model_no) + 1),
        examples / (SUM(examples) OVER (PARTITION BY attribute_no, model_no) + 1)) AS part
    FROM counted
),
of_kinds AS (SELECT attribute_no, group_no, kind, SUM(records) AS records FROM mix GROUP BY attribute_no, group_no, kind)
SELECT t.attribute_no, t.group_no, t.model_no, k.kind, FLOOR(1000 * LN(part * (k.records + 20) / (COALESCE(g.records, 0) + 20 * part)) + 0.5) AS shift
FROM taught t JOIN (SELECT attribute_no, kind, SUM(records) AS records FROM of_kinds GROUP BY attribute_no, kind) k ON k.attribute_no = t.attribute_no
LEFT JOIN of_kinds g ON g.attribute_no = t.attribute_no AND g.group_no = t.group_no AND g.kind = k.kind
