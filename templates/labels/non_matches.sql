-- A labelled non-match is never linked.
SELECT left_record, right_record FROM {{ tmp("label", "records") }} WHERE is_match = 0
