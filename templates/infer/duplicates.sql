{# For each file, the share of its records that plainly repeat an earlier one: they agree on all that tells
   people apart, and, unlike namesakes, on something else too if anything else can be compared. #}
SELECT side, count(DISTINCT right_no) / count(DISTINCT record_no)
FROM (SELECT DISTINCT side, record_no FROM drawn) records LEFT JOIN (
    SELECT right_no FROM neighbours
    WHERE left_side = right_side AND list_sum(list_select(gains, {{ telling + others }})) >= {{ plain }}
        AND {{ telling | listed("gains[", "] > 0", " AND ") }}
        AND coalesce(greatest(NULL{{ others | listed(", gains[", "]", "") }}) > 0, true)
) repeats ON right_no = record_no
GROUP BY side
ORDER BY side
