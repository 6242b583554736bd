-- The two records, as a run knows them.
SELECT {{ db.record_key("left_id") }} AS left_record, {{ db.record_key("right_id") }} AS right_record FROM {{ asked }}
