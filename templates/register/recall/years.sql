-- The years that are stored, and the last entity id given in each.
SELECT load_year, last_entity FROM {{ stored("loads") }} ORDER BY load_year
