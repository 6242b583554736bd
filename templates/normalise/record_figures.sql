-- How many records {{ source.name }} has, and how many rows its filter left out.
SELECT 'all' AS item, records, {% if source.spec.filter %}(SELECT COUNT(*) FROM {{ tmp(source.name, "rows") }}) - records{% else %}0{% endif %} AS excluded
FROM (SELECT COUNT(*) AS records FROM {{ tmp(source.name, "records") }}) counted
