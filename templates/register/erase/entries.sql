-- The corrections that moved them, without their reasons, which may name the person.
SELECT correction, action, undoes, made_by, made_at, CAST(NULL AS {{ types.text }}) AS reason, mark FROM {{ stored("corrections") }}
WHERE correction IN (SELECT correction FROM {{ stored("moves") }} WHERE record_no IN (SELECT erased_no FROM {{ own("spans") }}) OR {{ entity }} IN (from_entity, to_entity))
