{# The names whose many holders were nearly all born within a few years, unlike most of the file. #}
{% from "infer/_fields.sql" import comparable, texts %}
WITH births AS ({{ comparable([born], texts([born], "sample_" ~ side), "row_no", year) }}),
people AS MATERIALIZED (
    SELECT c{{ name.column.position }} AS name, val AS born, TRY_CAST(left(val, 4) AS INTEGER) AS year
    FROM sample_{{ side }} sampled JOIN births ON row_no = sampled.rowid
    WHERE val IS NOT NULL
),
cohorts AS (
    SELECT name, quantile_disc(year, 0.05) AS first_year, quantile_disc(year, 0.95) AS last_year
    FROM people WHERE name IS NOT NULL GROUP BY name
    HAVING count(DISTINCT born) >= {{ dates }} AND last_year - first_year < {{ years }}
)
SELECT name FROM cohorts
WHERE (SELECT avg(CAST(year BETWEEN first_year AND last_year AS INTEGER)) FROM people) < {{ few }}
