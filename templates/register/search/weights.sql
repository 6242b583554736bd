-- Score them, and keep those that come within {{ short }} of singling out one entity.
SELECT left_record, right_record, model_no, weight, 0 AS vouched FROM {{ scores }}
WHERE weight >= (SELECT GREATEST(singling_out - {{ short }}, 0) FROM {{ own("limits") }})
