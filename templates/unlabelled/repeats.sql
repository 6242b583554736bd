{% from "unlabelled/_records.sql" import records %}
-- How often one attribute's words stand inside another's, in about {{ wanted }} records.
WITH drawn AS (SELECT * FROM {{ records(pair.left) }} r WHERE MOD(draw, (SELECT 1 + {{ db.div("COUNT(*)", wanted) }} FROM {{ pair.left.records }})) = 0),
cells AS (
{% for name, attribute in pair.compared.items() %}
    {{ "UNION ALL " if not loop.first }}SELECT record_key, {{ loop.index0 }} AS place, ' ' || v.val || ' ' AS val FROM drawn JOIN {{ pair.values(name) }} v ON v.code = {{ name }}_code{{ " AND 1 = 0" if attribute.family == "category" }}
{% endfor %}
)
SELECT whole.place AS whole, part.place AS part, COUNT(*) AS records, COUNT(CASE WHEN INSTR(whole.val, part.val) > 0 THEN 1 END) AS inside,
    SUM(CASE WHEN INSTR(whole.val, part.val) > 0 THEN LENGTH(part.val) - 1 ELSE 0 END) AS letters
FROM cells whole JOIN cells part ON part.record_key = whole.record_key GROUP BY whole.place, part.place
