-- How many records and ids each source has, and how many rows its filter left out.
{% for source in sources %}
{{ "UNION ALL " if not loop.first }}SELECT c.*, {% if source.spec.filter %}(SELECT COUNT(*) FROM {{ tmp(source.name, "rows") }}) - records{% else %}0{% endif %} AS excluded FROM (
    SELECT '{{ source.name }}' AS source, COUNT(*) AS records, COUNT(record_key) AS ids, COUNT(DISTINCT record_key) AS distinct_ids FROM {{ tmp(source.name, "records") }}
) c
{% endfor %}
