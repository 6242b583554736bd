-- What it moved.
SELECT {{ entry.number }}, record_no, from_entity, to_entity FROM {{ own("placed") }}
