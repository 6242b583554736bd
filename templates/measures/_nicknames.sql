-- The values of {{ measure.attribute }} that are forms of one name. A family is a formal name and its nicknames.
WITH families AS (
{% for families in nickname_families() | batch(500) %}
    {{ "UNION ALL " if not loop.first }}SELECT family FROM {{ db.texts(families, "family") }} listed
{% endfor %}
),
members AS (
    SELECT family, {{ db.piece("family", " ", "p.pos") }} AS given_name
    FROM families {{ db.each("LENGTH(family) - LENGTH(REPLACE(family, ' ', '')) + 1", "p") }}
),
held AS (SELECT m.family, v.code FROM {{ values }} v JOIN members m ON m.given_name = v.val)
SELECT DISTINCT l.code AS left_code, r.code AS right_code
FROM held l JOIN held r ON r.family = l.family AND r.code <> l.code
