-- One round of that. Two groups whose strongest possible links are to each other merge, and a group that conflicts with
-- no other follows its own.
WITH conflicts AS (
    SELECT DISTINCT l.turn, l.head, r.head AS other FROM {{ own("cannot_link") }} c
    JOIN {{ previous }} l ON l.label = c.left_label JOIN {{ previous }} r ON r.label = c.right_label AND r.turn = l.turn
),
offers AS (
    SELECT l.turn, l.head, r.head AS other, ROW_NUMBER() OVER (PARTITION BY l.turn, l.head ORDER BY CASE l.turn WHEN 1 THEN place_1 ELSE place_2 END) AS choice
    FROM (SELECT left_label, right_label, place_1, place_2 FROM {{ own("tangled") }} UNION ALL SELECT right_label, left_label, place_1, place_2 FROM {{ own("tangled") }}) e
    JOIN {{ previous }} l ON l.label = e.left_label JOIN {{ previous }} r ON r.label = e.right_label AND r.turn = l.turn
    WHERE l.head <> r.head AND NOT EXISTS (SELECT 1 FROM conflicts c WHERE c.turn = l.turn AND c.head = l.head AND c.other = r.head)
),
best AS (
    SELECT o.turn, o.head, o.other, CASE WHEN c.head IS NULL THEN 0 ELSE 1 END AS wary
    FROM offers o LEFT JOIN (SELECT DISTINCT turn, head FROM conflicts) c ON c.turn = o.turn AND c.head = o.head WHERE choice = 1
),
moves AS (
    SELECT mover.turn, mover.head, CASE WHEN host.other = mover.head OR onward.other = host.head THEN LEAST(host.head, host.other) ELSE host.head END AS target
    FROM best mover JOIN best host ON host.turn = mover.turn AND host.head = mover.other JOIN best onward ON onward.turn = host.turn AND onward.head = host.other
    WHERE host.other = mover.head OR mover.wary = 0 AND (onward.other = host.head OR host.wary = 1)
)
SELECT g.turn, g.label, COALESCE(m.target, g.head) AS head FROM {{ previous }} g LEFT JOIN moves m ON m.turn = g.turn AND m.head = g.head
