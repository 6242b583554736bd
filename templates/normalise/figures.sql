-- The figures of each {{ "attribute" if item == "attribute" else "source" }} join those of the run.
SELECT source, 'normalise', {{ item }}, LOWER(measure), COALESCE(amount, 0)
FROM (SELECT * FROM {{ table }}) figures UNPIVOT INCLUDE NULLS (amount FOR measure IN ({{ measures | listed }}))
