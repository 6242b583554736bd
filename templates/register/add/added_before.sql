-- The records that were added before.
SELECT record_no FROM {{ stored("added") }} WHERE said = 'given'
