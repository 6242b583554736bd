{% from "em/_side.sql" import of_side, key %}
-- The sample's blocks in each pass that training might use. A crowded block has 0 pairs.
{% for pass in passes %}
{{ "UNION ALL " if not loop.first }}SELECT {{ pass.number }} AS pass_no, l.b,
    CASE WHEN GREATEST(l.n, COUNT(*)) > 100 THEN 0 ELSE {{ "l.n * (COUNT(*) - 1) * 0.5" if pair.dedupe else "l.n * COUNT(*)" }} END AS pairs
FROM (SELECT b, COUNT(*) AS n FROM (SELECT {{ key(pass) }} AS b FROM {{ sample }} p) keyed GROUP BY b) l
JOIN (SELECT {{ key(pass) }} AS b FROM {{ of_side(pair.right) }} p) r ON r.b = l.b
GROUP BY l.b, l.n {{ "HAVING COUNT(*) > 1" if pair.dedupe }}
{% endfor %}
