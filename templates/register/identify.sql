{# Links that need no model: verdicts, then identifiers. The holders of an identifier are linked to the
   record whose id it is, or else to each other. Of two rival claims, more equal values win. #}
{% import "register/store.sql" as store %}
{% import "register/judge.sql" as judge %}
{% import "register/merge.sql" as merge %}
{% import "identify/claims.sql" as claims %}
{% set t, pair = store.t, register.pair %}

{% set claim %}
l.ent AS l_ent, r.ent AS r_ent, l.rn AS l, r.rn AS r,
    0{% for name in pair.compared %} + CASE WHEN l.c_{{ name }} = r.c_{{ name }} THEN 1 ELSE 0 END{% endfor %} AS strength,
    CASE WHEN {{ claims.outweighed(pair, by_codes=true) | indent }} THEN 1 ELSE 0 END AS doubtful
{% endset %}
{{ store.empty(t("claims"), {"l_ent": "big", "r_ent": "big", "l": "int", "r": "int", "strength": "small", "doubtful": "small", "h": "key"}) }}
{% for name, issuer in register.identifiers.items() %}
{% set h, placed = "h_" ~ name, judge.placed() %}
{% set holders = "(SELECT * FROM %s s WHERE %s IS NOT NULL AND src <> %d)" % (placed, h, issuer.number if issuer else 0) %}
{% set issued = "(SELECT * FROM %s s WHERE src = %d)" % (placed, issuer.number if issuer else -1) %}
{% call db.insert(t("claims"), "records that share %s" % name) %}
SELECT {{ claim }}, CASE WHEN l.rn IS NULL THEN r.{{ h }} END
FROM {{ holders }} r LEFT JOIN {{ issued }} l ON l.{{ h }} = r.{{ h }} WHERE r.fresh = 1
UNION ALL
SELECT {{ claim }}, NULL
FROM {{ holders }} r JOIN {{ issued }} l ON l.{{ h }} = r.{{ h }} WHERE r.fresh = 0 AND l.fresh = 1
{% endcall %}
{% call db.create(t("unissued")) %}
SELECT * FROM (
    SELECT s.*, COUNT(*) OVER (PARTITION BY {{ h }}) AS holders FROM {{ holders }} s
    WHERE {{ h }} IN (SELECT h FROM {{ t("claims") }} WHERE h IS NOT NULL)
) s WHERE holders BETWEEN 2 AND {{ pair.crowd }}
{% endcall %}
{{ db.remove(t("claims"), "l IS NULL") }}
{% call db.insert(t("claims")) %}
SELECT {{ claim }}, NULL
FROM {{ t("unissued") }} l JOIN {{ t("unissued") }} r ON r.{{ h }} = l.{{ h }} AND l.rn < r.rn WHERE l.fresh + r.fresh > 0
{% endcall %}
{% endfor %}

{% call db.create(t("doubtful")) %}SELECT DISTINCT l, r FROM {{ t("claims") }} WHERE doubtful = 1 AND l_ent <> r_ent{% endcall %}
{{ judge.gather(t("doubtful")) }}
{% call db.insert(t("aside"), "claims that the attributes contradict") %}
SELECT l, r, {{ register.methods.index("identifier") }}, 'contradicted', NULL FROM (
{% call judge.contradicted(register) %}{{ judge.records_of(t("doubtful")) }}{% endcall %}
) c
{% endcall %}

{% call db.create(t("edges"), "links by verdict and identifier") %}
SELECT LEAST(l_ent, r_ent) AS a, GREATEST(l_ent, r_ent) AS b, l, r, {{ db.cast("strength", "int") }} AS strength,
    {{ db.cast(register.methods.index("identifier"), "small") }} AS method
FROM {{ t("claims") }} c
WHERE l_ent <> r_ent AND NOT EXISTS (SELECT 1 FROM {{ t("aside") }} x WHERE x.l = c.l AND x.r = c.r)
UNION ALL
SELECT LEAST(l.ent, r.ent), GREATEST(l.ent, r.ent), v.l, v.r, 1000 + v.turn, {{ db.cast(register.methods.index("verdict"), "small") }}
FROM {{ t("verdicts") }} v
JOIN {{ judge.placed() }} l ON l.rn = v.l
JOIN {{ judge.placed() }} r ON r.rn = v.r
WHERE v.verdict = 'match' AND l.ent <> r.ent AND l.fresh + r.fresh > 0
{% endcall %}
{{ store.drop("claims named doubtful unissued reopened") }}
{{ merge.merge(register, "verdicts and identifiers") }}
{{ store.empty(t("met"), {"l": "int", "r": "int"}) }}
{{ store.empty(t("sure"), {"l": "int", "r": "int", "strength": "int", "method": "small"}) }}
{{ store.empty(t("settled"), {"kind_a": "big", "kind_b": "big", "n": "big"}) }}
