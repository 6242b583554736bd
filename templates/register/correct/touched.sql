-- The entities that gain or lose a record, or hold one that has changed.
SELECT to_entity AS entity FROM {{ own("placed") }} UNION SELECT from_entity FROM {{ own("placed") }} WHERE from_entity IS NOT NULL
