-- Keep the codes of the new values.
SELECT attribute, code, val FROM {{ tmp("dictionary") }} WHERE is_new = 1
