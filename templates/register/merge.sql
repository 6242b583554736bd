{# Joins entities along tmp_register_edges (a, b, l, r, strength, method): labels a < b, and the two
   records that link them. No entity comes to hold two records of a source that is free of duplicates,
   or two that a reviewer kept apart. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "register/components.sql" as components %}
{% import "register/untangle.sql" as untangle %}
{% import "run/metrics.sql" as metrics %}
{% set t = store.t %}

{# tmp_register_apart (a, b): entities that a verdict keeps apart, both ways round. #}
{% macro keep_apart() %}
{% call db.create(t("apart")) %}
WITH judged AS (
    SELECT x.ent AS a, y.ent AS b FROM {{ t("verdicts") }} v
    JOIN {{ t("member") }} x ON x.rn = v.l
    JOIN {{ t("member") }} y ON y.rn = v.r
    WHERE v.verdict = 'non_match'
)
SELECT a, b FROM judged UNION SELECT b, a FROM judged
{% endcall %}
{% endmacro %}

{# A caller may read tmp_register_groups, _moves and _merged, before conflicts are settled. With `few`,
   the links are few, and the big tables are amended instead of written again. #}
{% macro merge(register, what, few=false) %}
{% set touched = "ent IN (SELECT ent FROM %s UNION ALL SELECT root FROM %s)" % (t("moves"), t("moves")) %}
{% set write = db.insert if few else db.create %}
{{ components.find(t("edges")) }}
{{ keep_apart() }}
{% call db.create(t("gained")) %}
SELECT m.root, {{ sets.united(register) }} FROM {{ t("groups") }} g JOIN {{ t("moves") }} m ON m.ent = g.ent GROUP BY m.root
{% endcall %}
{% call db.create(t("merged"), "entities from %s" % what) %}
SELECT g.ent, g.sole + COALESCE(a.sole, 0) AS sole, g.n + COALESCE(a.n, 0) AS n,
    0{% for member in register.many %} + CASE WHEN {{ sets.holds(member, "g") }} OR {{ sets.holds(member, "a") }} THEN {{ member.bit }} ELSE 0 END{% endfor %} AS many,
    COALESCE(NULLIF(a.fresh, 0), g.fresh) AS fresh
FROM {{ t("groups") }} g {{ "LEFT " if not few }}JOIN {{ t("gained") }} a ON a.root = g.ent
WHERE NOT EXISTS (SELECT 1 FROM {{ t("moves") }} m WHERE m.ent = g.ent)
{% endcall %}
{{ store.drop("gained") }}
{{ caller() if caller is defined }}
{% call db.create(t("conflicts")) %}
SELECT ent FROM {{ t("merged") }} WHERE {{ sets.doubled(register) }}
UNION SELECT COALESCE(x.root, p.a) FROM {{ t("apart") }} p
LEFT JOIN {{ t("moves") }} x ON x.ent = p.a
LEFT JOIN {{ t("moves") }} y ON y.ent = p.b
WHERE COALESCE(x.root, p.a) = COALESCE(y.root, p.b)
{% endcall %}
{% call db.create(t("knot")) %}
SELECT * FROM {{ t("groups") }} WHERE ent IN (
    SELECT ent FROM {{ t("conflicts") }}
    UNION ALL SELECT ent FROM {{ t("moves") }} WHERE root IN (SELECT ent FROM {{ t("conflicts") }}))
{% endcall %}
{{ untangle.untangle(register) }}
{{ db.remove(t("groups"), touched) if few }}
{% call write(t("groups")) %}
SELECT * FROM {{ t("merged") }} g WHERE NOT EXISTS (SELECT 1 FROM {{ t("conflicts") }} c WHERE c.ent = g.ent)
UNION ALL
SELECT u.root, {{ sets.united(register) }} FROM {{ t("knot") }} k JOIN {{ t("untied") }} u ON u.ent = k.ent GROUP BY u.root
{% endcall %}
{% call db.create(t("moved")) %}
SELECT s.rn, s.src, COALESCE(u.root, m.root, s.ent) AS ent, s.was
FROM {{ t("member") }} s
{{ "LEFT " if not few }}JOIN {{ t("moves") }} m ON m.ent = s.ent
LEFT JOIN {{ t("untied") }} u ON u.ent = s.ent
{% endcall %}
{{ db.remove(t("member"), "ent IN (SELECT ent FROM %s)" % t("moves")) if few }}
{% call write(t("member")) %}SELECT * FROM {{ t("moved") }}{% endcall %}
{% call metrics.add("register", "links", ["proposed"]) %}
SELECT {{ method_name(register) }} AS item, COUNT(*) AS proposed FROM {{ t("edges") }} GROUP BY method
{% endcall %}
{{ store.drop("edges moves moved merged conflicts knot untied apart") }}
{% endmacro %}

{% macro method_name(register) -%}
CAST(CASE method{% for name in register.methods %} WHEN {{ loop.index0 }} THEN '{{ name }}'{% endfor %} END AS {{ db.types.label }})
{%- endmacro %}
