-- The entities that they were in, in each year.
SELECT DISTINCT h.load_year AS fused_year, h.entity AS fused_entity FROM {{ stored("history") }} h JOIN {{ own("spans") }} ON erased_no = h.record_no WHERE h.load_year >= from_year AND h.load_year < until_year
