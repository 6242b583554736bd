-- The records of those entities, in every year.
SELECT h.* FROM {{ stored("history") }} h JOIN (
    SELECT record_no FROM {{ stored("history") }} h JOIN {{ own("wanted") }} w ON w.entity = h.entity WHERE load_year = {{ register.year }}
) now_held ON now_held.record_no = h.record_no
