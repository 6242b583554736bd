-- The values of new and changed records.
SELECT record_key, version_no, {{ register.year }}, {{ register.attributes | listed(after="_code") }} FROM {{ own("records") }} WHERE revised = 1
