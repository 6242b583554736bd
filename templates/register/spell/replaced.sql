-- The spellings of an earlier build of the year give way.
load_year = {{ register.year }} AND record_no NOT IN (SELECT record_no FROM {{ own("standing") }})
