-- Every chain of links is followed to its end.
SELECT 'Links form a chain of dozens of records, which no person has. Look for a placeholder among the identifiers, and add it to `missing`.' AS message
FROM {{ links }}
