-- What was given of them before gives way.
said = 'given' AND record_no IN (SELECT record_no FROM {{ own("arrivals") }})
