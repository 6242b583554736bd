-- From a spelling to the code of each attribute that is read from it.
SELECT s.source, s.attribute, s.spelling, d.code, MOD(COALESCE(d.digest, 0), 1000000) AS draw
FROM {{ tmp("spellings") }} s
LEFT JOIN (
    SELECT c.source, c.attribute, c.text, d.code, d.digest
    FROM {{ tmp("cleaned") }} c JOIN {{ tmp("dictionary") }} d ON d.attribute = c.attribute AND d.val = c.val
) d ON d.source = s.source AND d.attribute = s.attribute AND d.text = s.text
