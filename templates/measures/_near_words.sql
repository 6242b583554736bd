{% from "measures/_similarity.sql" import at_least %}
-- For each value, every word that it lacks but that is close to one of its own. So words are compared once, and never for a pair of records.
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
    SELECT key_code, other, CAST(FLOOR(1000 * similarity + 0.500001) AS {{ types.int }}) AS thousandths FROM compared WHERE {{ at_least("similarity", 0.9) }}
),
-- Of the value's words that are closest, the heaviest counts. A weight has three digits.
closest AS (
    SELECT code, other, MAX(1000 * thousandths + weight) AS best, MAX(norm) AS norm
    FROM {{ items }}_tfidf own JOIN alike ON alike.key_code = own.key_code GROUP BY code, other
)
SELECT code, other AS key_code, CAST({{ db.div("best", 1000) }} * MOD(best, 1000) AS {{ types.big }}) AS weight, 1000 * norm AS norm FROM closest
WHERE NOT EXISTS (SELECT 1 FROM {{ items }}_tfidf own WHERE own.code = closest.code AND own.key_code = closest.other)
