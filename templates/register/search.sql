{# Every record of an entity that is not yet placed looks among every record of the other entities, of
   whatever source: one of those may hold the old address or the other surname.

   An anchor is a source that pairs link others to, and it is firm if it holds no duplicates. Entities
   without an anchor search everyone, as do a later year's newcomers that lack a firm one. The other
   newcomers, and the entities whose anchors are not firm, search each other and those who left.

   tmp_register_sighted (seeker, rn, src, c_*): the records that each seeker found. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "compare/values.sql" as values %}
{% import "run/metrics.sql" as metrics %}
{% set t, pair = store.t, register.pair %}
{# Blocks are sized from one record in `step`. One of more than `widest` records is skipped. #}
{% set step, widest = 8, 200 %}
{% set codes = pair.compared | map("each_as", "c_%s") | list %}

{# A query: `columns` of the records p, and b, their key in the pass. #}
{% macro keyed(pass, records, columns) -%}
{% set parts = [] %}
{% for each in pass.predicates %}
{% set _ = parts.append("k%d.h + o%d.h" % (loop.index, loop.index) if each.other else "k%d.k" % loop.index if each.key else "p.c_" ~ each.attribute) %}
{% endfor %}
SELECT {{ db.in_order }}{{ columns | map("each_as", "p.%s") | join(", ") }}, {{ db.block_key(parts) }} AS b
FROM {{ records }} p
{% for each in pass.predicates %}
{% if each.key or each.other %}
JOIN {{ values.key_table(pair, each.key) if each.key else values.table(pair, each.attribute) }} k{{ loop.index }} ON k{{ loop.index }}.code = p.c_{{ each.attribute }}
{% endif %}
{% if each.other %}
JOIN {{ values.table(pair, each.other) }} o{{ loop.index }} ON o{{ loop.index }}.code = p.c_{{ each.other }}
{% endif %}
{% endfor %}
WHERE {{ parts | map("each_as", "%s IS NOT NULL") | join(" AND ") }}
{%- endmacro %}

{# In a block of any size most records are strangers. So a pair there is only scored if its equal values,
   less one for each other value of the seeker, are rare enough to come within 4.5 of singling out one entity,
   and if a name or date is among them. In a block of a dozen or so they need only come within 10.5.
   A seeker whose entity has not changed has already seen every record that has not. #}
{% macro search(what, seekers, among, sample) %}
{% for pass in passes %}
{% call db.create(t("asked")) %}
WITH asked AS ({{ keyed(pass, seekers, ["*"]) | indent }})
SELECT a.*, COALESCE(k.n, 0) AS n, z.enough + a.held - CASE WHEN k.n > 1 THEN 0 ELSE 60 END AS enough
FROM asked a
LEFT JOIN (
    SELECT b, COUNT(*) AS n FROM ({{ keyed(pass, sample, ["rn"]) | indent(8) }}) s WHERE b IN (SELECT b FROM asked) GROUP BY b
) k ON k.b = a.b
CROSS JOIN (SELECT {{ db.cast("FLOOR(10 * LN(%s)) - 45" % db.cast("COUNT(*) + 1", "real"), "int") }} AS enough FROM {{ t("groups") }}) z
{% endcall %}
{% call db.insert(t("sighted"), "search for %s: %s" % (what, pass)) %}
SELECT l.rn, r.rn, r.src, {{ codes | map("each_as", "r.%s") | join(", ") }}
FROM ({{ keyed(pass, among, ["rn", "src", "state"] + codes) | indent }}) r
JOIN {{ t("asked") }} l ON l.b = r.b AND l.n <= {{ widest // step }}
WHERE l.enough <= 0
{% for name in pair.compared %}
    + CASE WHEN l.c_{{ name }} = r.c_{{ name }} THEN l.r_{{ name }} ELSE 0 END
{% endfor %}
{% for name, each in pair.compared.items() if each.type.confirms %}
    {{ "AND (l.n <= 1" if loop.first }} OR l.c_{{ name }} = r.c_{{ name }}{{ ")" if loop.last }}
{% endfor %}
    AND l.fresh + r.state > 0 AND l.rn <> r.rn{% for member in register.sole %} AND (r.src <> {{ member.number }} OR NOT {{ sets.holds(member, "l") }}){% endfor %}

{% endcall %}
{% call metrics.add("register", "search", ["records", "skipped_records"]) %}
SELECT '{{ what }}, pass {{ pass.number }}' AS item, COUNT(*) AS records, COUNT(CASE WHEN n > {{ widest // step }} THEN 1 END) AS skipped_records
FROM {{ t("asked") }}
{% endcall %}
{% endfor %}
{% endmacro %}

{{ values.build_keys(pair, keys) }}
{% set firm = register.anchors | rejectattr("duplicates") | list %}
{% set newcomer = "g.ent > 0 AND EXISTS (SELECT 1 FROM %s)" % store.loads %}
{% call db.create(t("loose"), "the records of entities that are not placed") %}
SELECT s.rn, s.src, s.state, g.sole, g.fresh, g.wide, 0{% for code in codes %} + CASE WHEN s.{{ code }} IS NULL THEN 0 ELSE 10 END{% endfor %} AS held
{% for name in pair.compared %}
    , s.c_{{ name }}, {{ db.cast("v%d.r + 10" % loop.index, "int") }} AS r_{{ name }}
{% endfor %}
FROM (
    SELECT g.*, CASE WHEN NOT {{ sets.holds_any(register.anchors, "g") }} AND g.sole + g.many > 0
        OR {{ newcomer }} AND (1 = {{ 0 if firm else 1 }}{% for member in firm %} OR NOT {{ sets.holds(member, "g") }}{% endfor %}) THEN 1 ELSE 0 END AS wide
    FROM {{ t("groups") }} g
    WHERE NOT {{ sets.holds_any(firm, "g") }} OR {{ newcomer }}
) g
JOIN {{ t("member") }} m ON m.ent = g.ent
JOIN {{ t("rec") }} s ON s.rn = m.rn
{% for name in pair.compared %}
LEFT JOIN {{ values.table(pair, name) }} v{{ loop.index }} ON v{{ loop.index }}.code = s.c_{{ name }}
{% endfor %}
{% endcall %}
{% call db.create(t("sample")) %}SELECT rn, {{ codes | join(", ") }} FROM {{ t("rec") }} WHERE MOD(rn, {{ step }}) = 0{% endcall %}
{% call db.create(t("sighted")) %}SELECT rn AS seeker, rn, src, {{ codes | join(", ") }} FROM {{ t("rec") }} WHERE 1 = 0{% endcall %}
{{ search("unplaced entities", "(SELECT * FROM %s WHERE wide = 1)" % t("loose"), t("rec"), t("sample")) }}
{{ search("anchored entities", "(SELECT * FROM %s WHERE wide = 0 AND fresh = 1)" % t("loose"), t("loose"),
    "(SELECT * FROM %s WHERE MOD(rn, %d) = 0)" % (t("loose"), step)) }}
{% call db.insert(t("met"), "records that were one entity at the last load") %}
SELECT l.rn, r.rn FROM {{ t("member") }} l JOIN {{ t("member") }} r ON r.was = l.was AND r.ent <> l.ent
WHERE l.ent <> -l.was
{% endcall %}
{{ store.drop("asked sure") }}
