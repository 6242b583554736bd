-- The matrix's entities are numbers.
SELECT {{ message | literal }} AS message FROM {{ own("matrix_text") }} WHERE entity IS NULL OR NOT {{ db.matches("entity", "^0*[1-9][0-9]{0,14}$") }}
