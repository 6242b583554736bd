-- The hub is the largest source without duplicates. Two entities that both hold it cannot be one, so only the others
-- need search. A pair with the weight `singling_out` is as likely as not, if any entity could be the partner.
SELECT FLOOR(1000 * LN(CAST(COUNT(*) + 1 AS {{ types.real }}))) AS singling_out,
    CASE GREATEST(0, 0{% for each in register.sole %}, SUM(SIGN({{ db.bit_and("sources", each.bit) }})){% endfor %}) WHEN 0 THEN 0
        {%- for each in register.sole %} WHEN SUM(SIGN({{ db.bit_and("sources", each.bit) }})) THEN {{ each.bit }}{% endfor %} ELSE 0 END AS hub
FROM {{ own("members") }} WHERE leader = 1
