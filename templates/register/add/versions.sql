-- Their values.
SELECT record_no, version_no, {{ register.year }}, {{ register.attributes | listed("c_") }} FROM {{ own("arrivals") }}
