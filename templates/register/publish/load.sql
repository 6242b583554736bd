-- The year, and a digest of the models and settings that it was linked with.
SELECT {{ register.year }}, {{ format }}, (SELECT MAX(entity) FROM (SELECT entity FROM {{ own("last_entity") }} UNION ALL SELECT entity FROM {{ own("names") }}) given), '{{ settings }}', afresh
FROM {{ own("load") }}
