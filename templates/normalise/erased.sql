{% from "normalise/_source.sql" import stored, is_erased %}
-- The ids of {{ source.name }} that were erased. Digests are costly, and the source is read many times.
SELECT id FROM (SELECT {{ db.text(source.selected.id | quoted) }} AS id FROM {{ stored(source) }} s) ids WHERE {{ is_erased(source, "id") }}
