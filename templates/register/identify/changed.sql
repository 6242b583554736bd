-- The records with a new name or date.
SELECT * FROM {{ own("records") }} WHERE state = 2
