-- The years that are stored.
SELECT load_year FROM {{ stored("loads") }} ORDER BY load_year
