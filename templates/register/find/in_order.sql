-- The rows, in order.
SELECT * FROM {{ table }} ORDER BY {% for name in columns if name != "entity" %}{{ name }}{{ " DESC" if name == "probability" }}, {% endfor %}entity
