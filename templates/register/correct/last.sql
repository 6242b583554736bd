-- The last entity id and the last number of a correction.
SELECT (SELECT COALESCE(MAX(last_entity), 0) FROM {{ stored("loads") }}) AS entity, (SELECT COALESCE(MAX(correction), 0) FROM {{ stored("corrections") }}) AS correction FROM {{ db.one_row }}
