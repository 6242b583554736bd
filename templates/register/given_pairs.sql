{% from "register/_candidate.sql" import candidate %}
-- They are the candidates for now.
SELECT {{ candidate(register, scorers, 0, 0) }}
FROM (SELECT DISTINCT left_record, right_record FROM {{ pairs }}) given
JOIN {{ own("named") }} l ON l.record_key = given.left_record JOIN {{ own("named") }} r ON r.record_key = given.right_record
