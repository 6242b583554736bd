-- The true links to expect among the pairs that the register left for review.
SELECT SUM(FLOOR(1000000 * probability)) / 1000000 AS missed FROM {{ kept("register_aside") }} WHERE load_year = {{ year }} AND reason IN ('review', 'tie')
