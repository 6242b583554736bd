-- The holders of an identifier that is no record's id.
SELECT s.*, i.identifier_no, i.unissued, COUNT(*) OVER (PARTITION BY i.identifier_no, i.unissued) AS holders
FROM {{ own("records") }} s JOIN {{ own("identified") }} i ON i.right_record = s.record_key AND i.left_record IS NULL
