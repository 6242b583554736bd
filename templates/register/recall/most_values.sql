-- A code fits into the numbers that fusion packs it in.
SELECT 'Attribute ' || attribute || ' has had more than {{ codes - 1 }} different values, which is the limit. Leave it out of the register.' AS message
FROM {{ tmp("dictionary") }} WHERE code >= {{ codes }}
