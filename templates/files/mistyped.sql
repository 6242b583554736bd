-- The attributes of which some source has more invalid values than valid ones.
SELECT DISTINCT attribute FROM {{ tmp("value_figures") }} WHERE invalid > COALESCE(valid, 0)
