{% from "register/recall/_print.sql" import fingerprint %}
{# Format 1 gave `since` 0 to every record of a register without a year. #}
{% set since %}{% if register.year or register.matrix %}latest.since{% else %}GREATEST(latest.since, (SELECT COUNT(*) FROM {{ stored("loads") }} WHERE format = 1)){% endif %}{% endset %}
-- Every record that the register has seen. Its former entity is the one last published, which only gives ids. Its base
-- entity is that of the year before, or of the office's own matrix, whose records have been there `since` 0.
WITH seen AS (
    SELECT latest.record_no AS record_key, latest.source_name, latest.entity AS former_entity, {{ since }} AS since,
        CASE WHEN latest.load_year < {{ register.year }} OR base.entity IS NULL AND {{ since }} = 0 THEN latest.entity ELSE base.entity END AS base_entity,
        CAST(CASE WHEN latest.load_year < {{ register.year }} THEN latest.version_no ELSE COALESCE(base.version_no, 0) END AS {{ types.small }}) AS version_no,
        CASE WHEN latest.load_year < {{ register.year }} THEN latest.present ELSE base.present END AS present
    FROM (SELECT * FROM {{ stored("history") }} WHERE load_year = (SELECT latest_year FROM {{ own("load") }})) latest
    LEFT JOIN (SELECT * FROM {{ stored("history") }} WHERE load_year = (SELECT base_year FROM {{ own("load") }} WHERE base_year < latest_year)) base ON base.record_no = latest.record_no
),
prints AS (SELECT record_key, version_no, {{ fingerprint(register.attributes) }} AS all_values, {{ fingerprint(register.telling) }} AS telling_values FROM {{ own("versions") }})
SELECT s.*, all_values, telling_values FROM seen s LEFT JOIN prints p ON p.record_key = s.record_key AND p.version_no = s.version_no
