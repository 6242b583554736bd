{% from "resolve/_chance.sql" import millionths %}
-- One round of EM. The odds are the links between two kinds, over the product of how many of each stay alone.
WITH expected AS (
    SELECT c.one_kind, c.other_kind, CAST(SUM(couples * CAST({{ millionths("weight + odds") }} AS {{ types.big }})) AS {{ types.real }}) / 1000000 AS links
    FROM {{ own("cells") }} c JOIN {{ previous }} p ON p.one_kind = c.one_kind AND p.other_kind = c.other_kind GROUP BY c.one_kind, c.other_kind
),
alone AS (
    SELECT k.kind, GREATEST(k.entities - COALESCE(SUM(FLOOR(e.links)), 0), k.entities / 20, 1) AS entities FROM {{ own("kinds") }} k
    LEFT JOIN (SELECT one_kind AS kind, links FROM expected UNION ALL SELECT other_kind, links FROM expected) e ON e.kind = k.kind GROUP BY k.kind, k.entities
)
SELECT e.one_kind, e.other_kind,
    FLOOR(1000 * LN((e.links + COALESCE(s.links, 0)) / (l.entities * r.entities) + LEAST(1 / (2 * l.entities * r.entities), 1 / everyone.entities)) + 0.5) AS odds
FROM expected e JOIN alone l ON l.kind = e.one_kind JOIN alone r ON r.kind = e.other_kind
LEFT JOIN (SELECT one_kind, other_kind, SUM(links) AS links FROM {{ own("settled") }} GROUP BY one_kind, other_kind) s ON s.one_kind = e.one_kind AND s.other_kind = e.other_kind
CROSS JOIN (SELECT SUM(entities) AS entities FROM {{ own("kinds") }}) everyone
