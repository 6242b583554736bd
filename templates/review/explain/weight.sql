-- The model's weight for the two.
SELECT s.weight FROM {{ scores }} s JOIN {{ keys }} k ON k.left_record = s.left_record AND k.right_record = s.right_record
