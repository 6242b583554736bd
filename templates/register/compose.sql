{# The links of all pairs, composed. tmp_register_settled counts how often a part with one set of sources
   was joined to the rest of its entity, which says how likely the doubtful ones are. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "register/merge.sql" as merge %}
{% set t = store.t %}

{{ store.drop("busy") }}
{% call db.create(t("edges"), "the links of all pairs") %}
SELECT LEAST(x.ent, y.ent) AS a, GREATEST(x.ent, y.ent) AS b, s.l, s.r, s.strength, s.method
FROM {{ t("sure") }} s
JOIN {{ t("member") }} x ON x.rn = s.l
JOIN {{ t("member") }} y ON y.rn = s.r
WHERE x.ent <> y.ent
{% endcall %}
{% call merge.merge(register, "the pairs") %}
{% call db.insert(t("settled")) %}
SELECT LEAST(part, whole - part), GREATEST(part, whole - part), COUNT(*)
FROM (
    SELECT {{ sets.kind(register, "g") }} AS part, {{ sets.kind(register, "w") }} AS whole
    FROM {{ t("moves") }} m JOIN {{ t("groups") }} g ON g.ent = m.ent JOIN {{ t("merged") }} w ON w.ent = m.root
) k
GROUP BY LEAST(part, whole - part), GREATEST(part, whole - part)
{% endcall %}
{% endcall %}
