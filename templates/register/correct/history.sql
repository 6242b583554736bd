-- The records in their entities.
SELECT {{ register.year }}, record_no, source_name, to_entity, present, since, version_no FROM {{ own("placed") }}
