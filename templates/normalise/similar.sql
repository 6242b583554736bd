-- The pairs of values that {{ table.name }} lists as alike, folded and without spaces.
WITH listed AS (
    SELECT {{ db.text(table.columns.values() | first) }} AS one_text, {{ db.text(table.columns.values() | last) }} AS other_text FROM {{ tmp(table.name, "input") }}
)
SELECT DISTINCT REPLACE({{ db.fold("one_text") | indent }}, ' ', '') AS one_text,
    REPLACE({{ db.fold("other_text") | indent }}, ' ', '') AS other_text
FROM listed
