-- An answer is a yes, a no or unsure.
SELECT {{ message | literal }} AS message FROM {{ given }} WHERE UPPER(answer) NOT IN ({{ answers | map("literal") | join(", ") }})
