-- The examples' {{ side.name }} records.
SELECT record_key, draw, {{ pair.compared | listed(after="_code") }} FROM {{ side.records }}
WHERE record_key IN (SELECT {{ side.column }} FROM {{ examples }}{{ " WHERE focal = 1" if side.name == "left" }})
