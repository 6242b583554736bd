-- The links of a file or table.
SELECT left_id, right_id, {{ "MAX(" ~ db.number("probability") ~ ")" if weighed else db.cast("NULL", "real") }} AS probability
FROM {{ given }} WHERE left_id IS NOT NULL AND right_id IS NOT NULL GROUP BY left_id, right_id
