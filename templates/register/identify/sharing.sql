-- All that is still needed of the pairs that share an identifier. A link is `news` unless an earlier year has kept it.
SELECT left_record, right_record, CAST(CASE WHEN COALESCE(left_carried, -1) <> COALESCE(right_carried, -2) THEN 1 ELSE 0 END AS {{ types.small }}) AS news
FROM {{ own("identified") }} WHERE left_record IS NOT NULL AND doubtful IS NOT NULL
