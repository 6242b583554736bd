-- The blocks that had to be split, and the records that were skipped.
SELECT 'pass ' || pass_no AS item, COUNT(DISTINCT block_key) AS oversized_blocks, COUNT(CASE WHEN part_key = 0 THEN 1 END) AS skipped_records
FROM {{ tmp(pair.name, "oversized") }} GROUP BY pass_no
