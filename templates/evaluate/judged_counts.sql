-- At each cut, the labelled pairs that share an entity, and the true ones among them.
SELECT l.cut, COUNT(*) AS found, SUM(j.is_match) AS correct
FROM {{ tmp("judged") }} j JOIN {{ tmp("placed") }} l ON l.node = j.one
JOIN {{ tmp("placed") }} r ON r.node = j.other AND r.cut = l.cut AND r.part = l.part
GROUP BY l.cut
