{% from "publish/_result.sql" import years %}
-- The published pairs of these years.
SELECT * FROM {{ kept("scored", pair.name) }} WHERE {{ years(pair) }}
