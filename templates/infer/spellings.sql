{# What the left file usually says where the right one has each value of a category. #}
SELECT pairing, partner, own
FROM plain_links
WHERE pairing IN (-1{{ categories | listed(", ", by="") }})
GROUP BY pairing, partner, own
QUALIFY count(*) >= 3 AND count(*) >= 0.8 * sum(count(*)) OVER (PARTITION BY pairing, partner)
ORDER BY ALL
