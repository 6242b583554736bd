-- What became of the pairs that share an identifier.
SELECT 'identifier' AS item, claims, contradicted, aside - contradicted AS overruled, claims - aside - links AS disputed, links,
    {%+ if pair.repeatable %}(SELECT SUM(records) FROM {{ tmp(pair.name, "placeholders") }}){% else %}0{% endif %} AS placeholders
FROM (SELECT COUNT(*) AS claims FROM {{ identified }}) found
CROSS JOIN (SELECT COUNT(*) AS aside, COALESCE(SUM(contradicted), 0) AS contradicted FROM {{ tmp(pair.name, "set_aside") }}) rejected
CROSS JOIN (SELECT COUNT(*) AS links FROM {{ tmp(pair.name, "known") }} WHERE method = 'identifier') accepted
