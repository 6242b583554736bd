-- The person's records, each with the years in which it was theirs: an id may have been reissued to them, or from them.
WITH own_records AS (
    SELECT h.record_no, COALESCE(MAX(e.load_year), 0) AS from_year FROM {{ stored("history") }} h
    LEFT JOIN {{ stored("events") }} e ON e.record_no = h.record_no AND e.event = 'reissue' WHERE h.load_year = {{ register.year }} AND h.entity = {{ entity }} GROUP BY h.record_no
),
spans AS (
    SELECT record_no, from_year, 9999 AS until_year FROM own_records
    UNION ALL SELECT e.record_no, COALESCE(MAX(earlier.load_year), 0), e.load_year FROM {{ stored("events") }} e
    LEFT JOIN {{ stored("events") }} earlier ON earlier.record_no = e.record_no AND earlier.event = 'reissue' AND earlier.load_year < e.load_year
    WHERE e.event = 'reissue' AND (e.entity = {{ entity }} OR e.entity IN (SELECT entity FROM {{ stored("events") }} WHERE event = 'merge' AND successor = {{ entity }}))
    GROUP BY e.record_no, e.load_year
)
SELECT s.record_no AS erased_no, from_year, until_year, k.source_name AS erased_source, k.record_id AS erased_id FROM {{ stored("keys") }} k JOIN spans s ON s.record_no = k.record_no
