-- Attributes that repeat others.
WITH cells AS (
{% for name in pair.compared %}
    {{ "UNION ALL " if not loop.first }}SELECT s.record_key, {{ loop.index0 }} AS place, ' ' || v.val || ' ' AS val
    FROM {{ sample }} s JOIN {{ pair.values(name) }} v ON v.code = s.{{ name }}_code
    WHERE MOD(s.draw, (SELECT 1 + {{ db.div("COUNT(*)", 1000) }} FROM {{ sample }})) = 0
{% endfor %}
)
SELECT a.place AS whole, b.place AS part, COUNT(*) AS records, COUNT(CASE WHEN INSTR(a.val, b.val) > 0 THEN 1 END) AS inside,
    SUM(CASE WHEN INSTR(a.val, b.val) > 0 THEN LENGTH(b.val) - 1 ELSE 0 END) AS letters
FROM cells a JOIN cells b ON b.record_key = a.record_key GROUP BY a.place, b.place
