-- Each record's entity: the one that it stays in or is linked to, or that of a given record that it is linked to. A
-- changed record that is alone in its entity keeps it. The others get new ids.
WITH chosen AS (
    SELECT a.record_no, SIGN(COUNT(x.id)) AS reissued,
        COALESCE(MAX(o.entity), MAX(CASE WHEN a.stays = 1 OR x.id IS NULL AND company.id IS NULL THEN a.from_entity END)) AS entity
    FROM {{ own("arrivals") }} a LEFT JOIN {{ own("reissued") }} x ON x.id = a.id
    LEFT JOIN {{ own("outcome") }} o ON o.id = a.id AND o.status = 'link' AND o.entity > 0
    LEFT JOIN (SELECT DISTINCT id, entity FROM {{ own("met") }}) company ON company.id = a.id AND company.entity = a.from_entity
    GROUP BY a.record_no
),
joined AS (
    SELECT c.record_no, c.reissued, COALESCE(c.entity, MIN(mate.entity)) AS entity, LEAST(c.record_no, COALESCE(MIN(mate.record_no), c.record_no)) AS first_no
    FROM chosen c LEFT JOIN {{ own("outcome") }} o ON o.record_no = c.record_no AND o.entity < 0 LEFT JOIN chosen mate ON mate.record_no = o.partner_no
    GROUP BY c.record_no, c.reissued, c.entity
),
named AS (SELECT j.*, CAST(COALESCE(entity, {{ last_entity }} + DENSE_RANK() OVER (PARTITION BY SIGN(entity) ORDER BY first_no)) AS {{ types.big }}) AS to_entity FROM joined j)
SELECT a.record_no, CAST('{{ member.name }}' AS {{ types.label }}) AS source_name, from_entity, to_entity, 1 AS present, CASE from_entity WHEN to_entity THEN since ELSE {{ register.since }} END AS since,
    version_no, reissued, {{ register.attributes | listed("c_") }}
FROM {{ own("arrivals") }} a JOIN named n ON n.record_no = a.record_no
