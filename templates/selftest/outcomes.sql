-- What has been checked so far.
SELECT outcome || '  ' || claim FROM {{ kept("checks") }} ORDER BY place
