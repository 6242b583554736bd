-- Each record's entity at each cut. Those that no threshold moves stand once, at cut -1.
SELECT cut, node, part FROM {{ parts }}
UNION ALL SELECT 0, node, head FROM {{ tmp("unsettled") }}
UNION ALL SELECT -1, n.node, MIN(n.node) OVER (PARTITION BY n.entity)
FROM {{ tmp("nodes") }} n LEFT JOIN {{ tmp("unsettled") }} u ON u.node = n.node WHERE u.node IS NULL
