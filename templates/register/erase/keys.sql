-- So do their ids, unless one was also someone else's.
record_no IN (SELECT erased_no FROM {{ own("spans") }} WHERE from_year = 0 AND until_year = 9999)
