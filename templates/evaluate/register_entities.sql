-- The records of the register's year, with their entities.
SELECT source_name, record_id, entity FROM {{ kept("register_records") }} WHERE load_year = {{ year }}
