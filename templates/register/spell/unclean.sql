-- The spellings that differ from their clean values. Only those are kept for each record.
SELECT s.source, s.attribute, s.spelling, s.text FROM {{ tmp("spellings") }} s
JOIN (SELECT source, attribute, text FROM {{ tmp("cleaned") }} WHERE attribute IN ({{ register.spellings.attributes | listed("'", "'") or "NULL" }}) AND (val IS NULL OR val <> text)) c
    ON c.source = s.source AND c.attribute = s.attribute AND c.text = s.text
