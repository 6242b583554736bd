{% from "measures/_similarity.sql" import at_least %}
-- For each value, every word that is close to one of its own. So words are compared once, and never for a pair of records.
WITH words AS (
    SELECT key_code, item, SUBSTR(item, 1, CASE WHEN COUNT(*) OVER () > 30000 THEN 4 ELSE 2 END) AS opening
    FROM (SELECT DISTINCT key_code, item FROM {{ items }}) vocabulary
    WHERE {{ db.matches("item", "^[A-Z][A-Z]+$") }}
),
compared AS (
    SELECT a.key_code, b.key_code AS other, {{ db.jaro_winkler("a.item", "b.item", 0.9) }} AS similarity
    FROM words a JOIN words b ON b.opening = a.opening AND b.key_code <> a.key_code
),
alike AS (
    SELECT key_code, other, FLOOR(1000 * similarity + 0.500001) AS thousandths FROM compared WHERE {{ at_least("similarity", 0.9) }}
    UNION ALL SELECT DISTINCT key_code, key_code, 1000 FROM {{ items }}
),
ranked AS (
    SELECT own.code, alike.other AS key_code, CAST(own.weight * alike.thousandths AS {{ types.big }}) AS weight, 1000 * own.norm AS norm,
        ROW_NUMBER() OVER (PARTITION BY own.code, alike.other ORDER BY alike.thousandths DESC, own.weight DESC) AS place
    FROM {{ items }}_tfidf own JOIN alike ON alike.key_code = own.key_code
)
SELECT code, key_code, weight, norm FROM ranked WHERE place = 1
