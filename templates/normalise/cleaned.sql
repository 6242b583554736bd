{% set usable = "CASE WHEN p.item IS NULL THEN t.val END" if sought else "t.val" %}
-- Each distinct text with its value, which a placeholder has lost.
{% if lists %}
WITH items AS (
{% endif %}
{% filter indent(4 if lists else 0, true) %}
SELECT t.source, t.attribute, t.text, t.records, {{ usable }} AS val, {% if sought %}CASE WHEN p.item IS NOT NULL THEN 1 ELSE 0 END{% else %}0{% endif %} AS placeholder
FROM {{ tmp("typed") }} t{% if sought %} LEFT JOIN {{ tmp("placeholders") }} p ON p.source = t.source AND p.attribute = t.attribute AND p.item = t.item{% endif +%}
{% endfilter %}
{% if lists %}
)
-- The value of a list is its distinct values, in order.
SELECT source, attribute, text, records, {{ db.joined("val", ";") }} AS val, CASE WHEN COUNT(val) = 0 THEN MAX(placeholder) ELSE 0 END AS placeholder
FROM items GROUP BY source, attribute, text, records
{% endif %}
