-- The entities that lack a record, but have another.
SELECT DISTINCT base_entity FROM {{ own("records") }} WHERE base_entity IN (SELECT base_entity FROM {{ own("absent") }})
