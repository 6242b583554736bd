-- Entities are joined only if both orders join them, so no tie is settled by a record's number.
WITH heads AS (SELECT label, MAX(CASE turn WHEN 1 THEN head END) AS head_1, MAX(CASE turn WHEN 2 THEN head END) AS head_2 FROM {{ groups }} GROUP BY label)
SELECT h.*, MIN(label) OVER (PARTITION BY head_1, head_2) AS root FROM heads h
