-- The entity of each record that is {{ "present" if present else "absent" }}.
SELECT record_no AS record_key, entity FROM {{ own("lodged") }} WHERE present = {{ present }}
