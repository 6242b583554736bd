-- The {{ side.name }} records.
SELECT record_key, draw, {{ pair.compared | listed(after="_code") }} FROM {{ side.records }}{% if side.flag %} WHERE {{ side.flag }} = 1{% endif +%}
