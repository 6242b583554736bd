-- A record that was added by hand is its source's again once that has news of it.
record_no NOT IN (SELECT record_no FROM {{ own("standing") }})
