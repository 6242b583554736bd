-- A result, as a file has it.
SELECT {{ "source_name AS source, record_id AS id, entity" if clustered else "left_id, right_id, probability" }} FROM {{ table }}
