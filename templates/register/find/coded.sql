{% set names = search.pair.compared | listed("'", "'") %}
-- Their codes. One that the register lacks gets a code beyond all others.
WITH held AS (
    SELECT a.id, a.attribute, h.code FROM {{ stored("holders") }} h JOIN {{ own("asked") }} a ON a.attribute = h.term AND a.val = h.item WHERE h.term IN ({{ names }})
)
SELECT a.id, a.attribute, a.val, CAST(COALESCE(h.code, {{ codes }} + DENSE_RANK() OVER (ORDER BY a.val)) AS {{ types.int }}) AS code
FROM {{ own("asked") }} a LEFT JOIN held h ON h.id = a.id AND h.attribute = a.attribute WHERE a.attribute IN ({{ names }}) AND a.val IS NOT NULL
