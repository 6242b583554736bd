{% from "register/_candidate.sql" import candidate %}
-- Every record of one entity against every record of the other.
SELECT {{ candidate(register, scorers) }}
FROM {{ own("couples") }} c JOIN {{ own("gathered") }} l ON l.label = c.left_label JOIN {{ own("gathered") }} r ON r.label = c.right_label
