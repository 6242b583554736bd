-- Their scores no longer count.
(left_record, right_record) IN (SELECT left_record, right_record FROM {{ tmp(pair.name, "cannot_link") }})
