-- How many records hold each value, and each key that values are compared by, and how many entities each set of
-- sources. A search for one person reads this.
WITH held AS (SELECT attribute, code, val, register_records + register_past_records AS records FROM {{ tmp("dictionary") }})
SELECT attribute, val, code, records FROM held WHERE attribute IN ({{ register.pair.compared | listed("'", "'") }})
UNION ALL SELECT 'all.records', attribute, CAST(COUNT(*) AS {{ types.int }}), CAST(SUM(records) AS {{ types.big }}) FROM held GROUP BY attribute
{% for name, attribute in register.pair.compared.items() %}
{% for key in attribute.keys %}
UNION ALL SELECT '{{ key.column }}', item, NULL, CAST(SUM(records) AS {{ types.big }}) FROM (SELECT {{ db.cast(key.macros.key("val", key.number), "text") | indent }} AS item, records FROM held WHERE attribute = '{{ name }}') keyed WHERE item IS NOT NULL GROUP BY item
{% endfor %}
{% for key in register.item_keys(name) %}
UNION ALL SELECT DISTINCT '{{ key.column }}', item, NULL, records FROM {{ register.pair.keys(key) }}
{% endfor %}
{% endfor %}
UNION ALL SELECT 'all.sources', NULL, sources, CAST(SUM(entities) AS {{ types.big }}) FROM {{ own("cube") }} GROUP BY sources
