{% from "register/identify/_shared.sql" import shared %}
-- They are paired with each other, unless they are over {{ most }}: such a value is a placeholder.
SELECT {{ shared(register) }}, l.identifier_no, NULL
FROM {{ own("unissued") }} l JOIN {{ own("unissued") }} r ON r.identifier_no = l.identifier_no AND r.unissued = l.unissued
WHERE l.holders <= {{ most }} AND r.holders <= {{ most }} AND l.record_key < r.record_key
