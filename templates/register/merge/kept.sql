-- Keep them, to show what holds an entity together.
SELECT left_record, right_record, method, logit FROM {{ own("links") }} WHERE method <> 'identifier'
