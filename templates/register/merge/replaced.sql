-- These records have been placed anew.
record_key IN (SELECT record_key FROM {{ placed }})
