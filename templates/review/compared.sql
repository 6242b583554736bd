-- The shown pairs, with their comparison vectors.
SELECT s.left_id, s.right_id, s.status, s.method, s.pass_no, s.probability, s.weight, s.logit,
    {{ pair.compared | listed("c.", "_level") }}, {{ pair.compared | listed("c.", "_rarity") }}
FROM {{ comparisons }} c JOIN {{ shown }} s ON s.left_record = c.left_record AND s.right_record = c.right_record
