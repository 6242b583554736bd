{% from "register/identify/_shared.sql" import shared %}
-- Each holder of {{ name }}, with the record whose id it is, if there is one. The pair is doubtful if a name or date differs.
SELECT {{ shared(register) }},
    CAST({{ number }} AS {{ types.small }}) AS identifier_no, CASE WHEN l.record_key IS NULL THEN r.{{ name }}_hash END AS unissued
FROM {{ own("records") }} r
LEFT JOIN (SELECT * FROM {{ own("records") }} WHERE source_no = {{ issuer }} AND {{ name }}_hash IS NOT NULL) l ON l.{{ name }}_hash = r.{{ name }}_hash
WHERE r.{{ name }}_hash IS NOT NULL AND r.source_no <> {{ issuer }}
