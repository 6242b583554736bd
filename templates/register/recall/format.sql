-- The stored register is of a format that this sqlmpi reads.
SELECT 'The register in this database has format ' || {{ db.text("format") }} || ', from a newer sqlmpi; this one reads up to format {{ format }}. Upgrade sqlmpi.' AS message
FROM {{ stored("loads") }} WHERE format > {{ format }}
