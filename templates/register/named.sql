-- The records of those pairs.
SELECT record_key, source_bit, {{ register.pair.compared | listed(after="_code") }} FROM {{ own("records") }}
WHERE record_key IN (SELECT left_record FROM {{ pairs }} UNION ALL SELECT right_record FROM {{ pairs }})
