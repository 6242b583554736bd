-- Read it back.
SELECT * FROM {{ table }}
