-- Their rows of {{ table }}.
SELECT t.* FROM {{ stored(table) }} t JOIN (SELECT DISTINCT record_no FROM {{ own("history") }}) h ON h.record_no = t.record_no
