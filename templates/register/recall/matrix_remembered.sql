-- Its records are remembered as if from a year 0.
SELECT n.record_no, '{{ member.name }}', i.entity, 0, i.entity, 0, 0, NULL, NULL
FROM {{ own("matrix_ids") }} i JOIN {{ own("numbers", member.name) }} n ON n.id_key = i.record_key
