{% from "register/recall/_print.sql" import fingerprint %}
-- Every record that the register has seen. Its former entity is the one last published, which only gives ids. Its base
-- entity is that of the year before, or of the office's own matrix, whose records have been there `since` 0.
SELECT latest.record_no AS record_key, latest.source_name, latest.entity AS former_entity, latest.since,
    COALESCE(base.entity, CASE WHEN latest.since = 0 THEN latest.entity END) AS base_entity,
    CAST(COALESCE(base.version_no, 0) AS {{ types.small }}) AS version_no, base.present,
    CASE WHEN v.record_key IS NOT NULL THEN {{ fingerprint(register.attributes) }} END AS all_values,
    CASE WHEN v.record_key IS NOT NULL THEN {{ fingerprint(register.telling) }} END AS telling_values
FROM (SELECT * FROM {{ stored("history") }} WHERE load_year = (SELECT latest_year FROM {{ own("load") }})) latest
LEFT JOIN (SELECT * FROM {{ stored("history") }} WHERE load_year = (SELECT base_year FROM {{ own("load") }})) base ON base.record_no = latest.record_no
LEFT JOIN {{ own("versions") }} v ON v.record_key = base.record_no AND v.version_no = base.version_no
