-- What their sources say of them gives way.
record_key IN (SELECT record_no FROM {{ own("standing") }})
