-- The known links, and the pairs that are more likely links than not. Blocking is learned from them.
SELECT left_record, right_record FROM {{ vectors }}
WHERE kind = 3 OR (kind = 1 AND ({{ score | indent }}) >= {{ db.real(floor) }})
GROUP BY left_record, right_record
