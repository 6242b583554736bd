-- A number for each record, since ids are wide.
SELECT ROW_NUMBER() OVER (ORDER BY source_name, record_id) AS node, source_name, record_id, entity FROM {{ records }}
