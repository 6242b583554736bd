{% from "register/_sources.sql" import name_of %}
-- Every record seen so far, with its entity and the year since which it has been there.
SELECT {{ register.year }} AS load_year, record_key AS record_no, {{ name_of(register, "source_no") }} AS source_name, entity, 1 AS present,
    CASE WHEN former_entity = entity THEN since ELSE {{ register.since }} END AS since, version_no
FROM {{ own("owned") }}
UNION ALL SELECT {{ register.year }}, record_key, source_name, entity, 0, since, version_no FROM {{ own("away") }}
