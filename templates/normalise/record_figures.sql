-- How many records and ids each source has, and how many rows its filter left out.
{% for source in sources %}
{{ "UNION ALL " if not loop.first }}SELECT c.*, {% if source.spec.filter %}(SELECT COUNT(*) FROM {{ tmp(source.name, "rows") }}) - records{% else %}0{% endif %} AS excluded FROM (
    SELECT '{{ source.name }}' AS source, COUNT(*) AS records, COUNT(record_key) AS ids, COUNT(CASE record_key WHEN previous THEN 1 END) AS repeats
    FROM (SELECT record_key, LAG(record_key) OVER (ORDER BY record_key) AS previous FROM {{ tmp(source.name, "records") }}) in_order
) c
{% endfor %}
