{% from "normalise/_source.sql" import stored %}
-- {{ source.name }} has rows of the year, unless it is empty.
SELECT {{ message | literal }} AS message
FROM {{ db.one_row }}
WHERE NOT EXISTS (SELECT 1 FROM {{ year_rows }}) AND EXISTS (SELECT 1 FROM {{ stored(source) | indent }} stored_rows)
