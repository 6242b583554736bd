-- The register's doubtful pairs and ties, the likeliest first.
SELECT left_source, left_id, right_source, right_id, probability FROM {{ kept("register_aside") }}
WHERE load_year = {{ year }} AND reason IN ('review', 'tie')
ORDER BY probability DESC NULLS LAST, left_source, left_id, right_source, right_id
