{% from "match/values/_rarity.sql" import rarity %}
-- The values that the pair's sources hold. A rarity is -ln of a share of their records, in tenths. Code 0 will stand for none.
WITH held AS (SELECT d.*, {{ sources | listed(after="_records", by=" + ") }} AS held_by FROM {{ tmp("dictionary") }} d),
counted AS (SELECT held.*, CAST(SUM(held_by) OVER (PARTITION BY attribute) AS {{ types.real }}) AS total FROM held WHERE held_by > 0)
SELECT attribute, code, val, digest, held_by AS records, total, {{ rarity("held_by") }} AS rarity,
    CASE WHEN NOT {{ db.matches("val", "[^ -~]") }} THEN val END AS ascii_text
FROM counted
