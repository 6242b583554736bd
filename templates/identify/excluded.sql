-- The records that the pair's {{ side.name }} filter leaves out.
SELECT '{{ side.name }}' AS item, COUNT(*) AS excluded FROM {{ side.records }} WHERE {{ side.flag }} = 0
