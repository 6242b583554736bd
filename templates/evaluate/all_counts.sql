-- At each cut, the pairs that share an entity, between sources that the labels pair{{ ", of which they name a record" if partial }}.
WITH sizes AS (
    SELECT p.cut, p.part, n.source_name, COUNT(*) AS records, {{ "COUNT(*) - COUNT(named.node)" if partial else 0 }} AS unnamed
    FROM {{ tmp("placed") }} p JOIN {{ tmp("nodes") }} n ON n.node = p.node
{% if partial %}
    LEFT JOIN {{ tmp("named") }} named ON named.node = p.node
{% endif %}
    GROUP BY p.cut, p.part, n.source_name
),
paired AS (SELECT DISTINCT first_source, last_source FROM {{ tmp("judged") }})
SELECT l.cut, SUM(CASE WHEN l.source_name = r.source_name THEN (l.records * (l.records - 1) - l.unnamed * (l.unnamed - 1)) / 2
    ELSE l.records * r.records - l.unnamed * r.unnamed END) AS found
FROM sizes l JOIN sizes r ON r.cut = l.cut AND r.part = l.part
JOIN paired ON paired.first_source = l.source_name AND paired.last_source = r.source_name
GROUP BY l.cut
