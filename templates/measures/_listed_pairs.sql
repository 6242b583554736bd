-- The values of {{ measure.attribute }} that the table {{ measure.name }} lists as alike, in either order.
WITH bare AS (SELECT code, {{ attribute.type.listed_as("val") if attribute.type.listed_as is defined else db.substitute("val", "[ -/:-@[-`{-~]", "") }} AS bare_text FROM {{ values }}),
found AS (
    SELECT l.code AS one_code, r.code AS other_code
    FROM {{ tmp(measure.column, "listed") }} listed JOIN bare l ON l.bare_text = one_text JOIN bare r ON r.bare_text = other_text
)
SELECT one_code AS left_code, other_code AS right_code FROM found UNION SELECT other_code, one_code FROM found
