-- An answer is a yes or a no.
SELECT {{ message | literal }} AS message
FROM {{ tmp("label", "rows") }} WHERE UPPER(answer) NOT IN ({{ answers | map("literal") | join(", ") }})
