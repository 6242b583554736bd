-- Score them. They are kept for both searches.
WITH scored AS (SELECT left_record, right_record, model_no, weight FROM {{ scores }})
SELECT w.*, s.vouched FROM scored w JOIN {{ own("suggested") }} s ON s.left_record = w.left_record AND s.right_record = w.right_record
