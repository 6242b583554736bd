-- The residents by year of birth and sex.
WITH residents AS (
    SELECT SUBSTR({{ birth | quoted }}, 1, 4) AS born, {{ sex | quoted if sex else "NULL" }} AS sex FROM {{ kept("register_residents") }} WHERE load_year = {{ year }}
)
SELECT born, sex, COUNT(*) AS residents FROM residents GROUP BY born, sex
