-- This build starts from the year before it, also when it replaces an earlier build. That year's entities stand,
-- unless the models or settings have changed since: then all is linked afresh, and only the ids are kept.
SELECT MAX(load_year) AS latest_year, MAX(CASE WHEN load_year < {{ register.year }} THEN load_year END) AS base_year,
    COALESCE(MAX(CASE WHEN load_year = {{ register.year }} AND (afresh = 1 OR settings IS NULL) THEN 1
        WHEN load_year = (SELECT MAX(load_year) FROM {{ stored("loads") }}) AND settings <> '{{ settings }}' THEN 1 END), 0) AS afresh,
    COALESCE(MAX(last_entity), 0) AS last_entity
FROM {{ stored("loads") }}
