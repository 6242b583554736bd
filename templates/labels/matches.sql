-- A labelled match is a link.
SELECT left_record, right_record, 'label' FROM {{ tmp("label", "records") }} WHERE is_match = 1
