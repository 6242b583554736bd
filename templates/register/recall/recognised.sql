{% from "register/recall/_print.sql" import fingerprint %}
-- Whatever has arrived, beside what is remembered of it. Its state is 0 if it is unchanged, 1 if it is back or changed
-- only in what does not tell who it is, 2 if a name or date has changed, and 3 if it is new. Below 2 it is carried over.
WITH compared AS (
    SELECT a.*, m.former_entity, m.base_entity, m.since, COALESCE(m.version_no, 0) AS last_version,
        CASE WHEN m.all_values = {{ fingerprint(register.attributes) }} THEN 0 ELSE 1 END AS revised, m.present,
        CASE WHEN m.base_entity IS NULL THEN 3 WHEN m.telling_values = {{ fingerprint(register.telling) }} THEN 0
            WHEN m.version_no = 0 AND m.since = 0 THEN 0 ELSE 2 END AS shift
    FROM {{ own("arrived") }} a LEFT JOIN {{ own("expected") }} m ON m.record_key = a.record_key
)
SELECT {{ register.record_columns | listed }}, former_entity, base_entity, since,
    CASE WHEN shift = 0 AND (since = 0 OR (SELECT afresh FROM {{ own("load") }}) = 0) THEN base_entity END AS carried_entity,
    CAST(last_version + revised AS {{ types.small }}) AS version_no, CAST(revised AS {{ types.small }}) AS revised,
    CAST(CASE WHEN shift > 0 THEN shift WHEN revised = 0 AND present = 1 THEN 0 ELSE 1 END AS {{ types.small }}) AS state
FROM compared
