-- The year, with the last id that has now been given.
SELECT load_year, format, GREATEST(COALESCE(last_entity, 0), (SELECT COALESCE(MAX(to_entity), 0) FROM {{ own("placed") }})) AS last_entity, settings, afresh
FROM {{ stored("loads") }} WHERE load_year = {{ register.year }}
