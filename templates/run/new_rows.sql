-- The rows that a branch has added.
SELECT * FROM {{ of }} EXCEPT ALL SELECT * FROM {{ table }}
