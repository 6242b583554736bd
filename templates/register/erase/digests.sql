-- By a digest of its id, each record is left out of every later run.
SELECT erased_source, {{ db.md5("erased_id") }} FROM {{ own("spans") }} WHERE until_year = 9999
