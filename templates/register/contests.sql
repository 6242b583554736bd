{# tmp_register_contests: the candidates, each with a seeker and a sought entity and their kinds. The
   first round, `anchored`, has those that would join an anchor. The second has the rest.

   A model weighs agreement against the people that it learned from. Among residents from abroad, or
   among those who are not at school, a nationality or a decade of birth is more or less common than
   that. So where two records share such a group, the weight is corrected to the sought entity's kind. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "register/judge.sql" as judge %}
{% import "register/merge.sql" as merge %}
{% import "compare/values.sql" as values %}
{% set t, pair = store.t, register.pair %}
{# The cost, as a logit, of each source that would hold the person twice. #}
{% set unusual = 2300 %}
{% set grouped = pair.compared.values() | selectattr("type.segment", "defined") | map(attribute="name") | list %}

{# A kind is a set of sources, and whether the entity was there at the last load. Entities compete for a
   partner if they have the same role: 0 for all that have an anchor, else their first source that is
   free of duplicates. Role 99 competes with no one. #}
{% set kinds %}
(
    SELECT g.ent, g.sole, g.many, 2 * {{ sets.kind(register, "g") }} + CASE WHEN g.ent > 0 THEN 0 ELSE 1 END AS kind,
        CASE WHEN {{ sets.holds_any(register.anchors | rejectattr("duplicates"), "g") }} THEN 1 ELSE 0 END AS firm,
        CASE WHEN {{ sets.holds_any(register.anchors, "g") }} OR g.sole + g.many = 0 THEN 0
{% for member in register.sole %}
            WHEN {{ sets.holds(member, "g") }} THEN {{ member.number }}
{% endfor %}
            ELSE 99 END AS role_no
    FROM {{ t("groups") }} g
)
{%- endset %}
{{ merge.keep_apart() }}
{{ judge.joinable(register, t("weights")) }}
{% if anchored %}
{% call db.create(t("weights")) %}SELECT l, r, scorer, weight FROM {{ t("joinable") }}{% endcall %}
{% endif %}
{% call db.create(t("candidates"), "pairs of entities") %}
SELECT a, b, l, r, scorer, weight, any_kin AS kin FROM (
    SELECT w.*, MAX(kin) OVER (PARTITION BY a, b) AS any_kin, ROW_NUMBER() OVER (PARTITION BY a, b ORDER BY weight DESC, l, r) AS place
    FROM {{ t("joinable") }} w
) c
WHERE place = 1 AND NOT EXISTS (SELECT 1 FROM {{ t("apart") }} x WHERE x.a = c.a AND x.b = c.b)
{% endcall %}
{% call db.create(t("kinds")) %}SELECT kind, {{ db.cast("COUNT(*)", "real") }} AS n FROM {{ kinds }} k GROUP BY kind{% endcall %}

{% macro in_groups(records, columns) -%}
SELECT {{ columns }}{% for name in grouped %}, v{{ loop.index }}.s AS s_{{ name }}{% endfor %}

FROM {{ records }}
{% for name in grouped %}
LEFT JOIN {{ values.table(pair, name) }} v{{ loop.index }} ON v{{ loop.index }}.code = s.c_{{ name }}
{% endfor %}
{%- endmacro %}

{% if grouped %}
{% set groups = grouped | map("each_as", "s_%s") | join(", ") %}
{% call db.create(t("mix"), "what each kind of entity is made of") %}
SELECT kind, sole, many, {{ groups }}, COUNT(*) AS n FROM (
    {{ in_groups("%s s JOIN %s m ON m.rn = s.rn JOIN %s k ON k.ent = m.ent" % (t("sample"), t("member"), kinds), "k.kind, k.sole, k.many") | indent }}
) s GROUP BY kind, sole, many, {{ groups }}
{% endcall %}
{% for name in grouped %}
{% call db.create(t("shift_" ~ name)) %}
WITH mix AS (SELECT * FROM {{ t("mix") }} WHERE s_{{ name }} IS NOT NULL),
own AS (SELECT kind, s_{{ name }} AS s, SUM(n) AS n FROM mix GROUP BY kind, s_{{ name }}),
taught AS (
    SELECT scorer, s, {{ db.cast("n", "real") }} / (SUM(n) OVER (PARTITION BY scorer) + 1) AS part FROM (
        SELECT 0 AS scorer, s_{{ name }} AS s, SUM(n) AS n FROM mix GROUP BY s_{{ name }}
{% for ends in scorers %}
        UNION ALL SELECT {{ loop.index }}, s_{{ name }}, SUM(CASE WHEN {{ sets.holds(register.members[ends[0] - 1], "m") }} AND {{ sets.holds(register.members[ends[1] - 1], "m") }} THEN n ELSE 0 END)
        FROM mix m GROUP BY s_{{ name }}
{% endfor %}
    ) counted
)
SELECT k.kind, p.scorer, p.s, FLOOR(1000 * LN(p.part * (k.n + 20) / (COALESCE(o.n, 0) + 20 * p.part)) + 0.5) AS shift
FROM (SELECT kind, SUM(n) AS n FROM own GROUP BY kind) k
CROSS JOIN (SELECT p.scorer, p.s, GREATEST(p.part, q.part) AS part FROM taught p JOIN taught q ON q.scorer = 0 AND q.s = p.s) p
LEFT JOIN own o ON o.kind = k.kind AND o.s = p.s
{% endcall %}
{% endfor %}
{% endif %}

{{ judge.gather(register, t("candidates")) }}
{% call db.create(t("contests")) %}
SELECT c.a, c.b, c.l, c.r, c.kin, c.kind_a, c.kind_b, c.seeker, c.sought, c.seeker_role, c.sought_role, c.copies, c.weight AS plain_weight,
    c.weight - {{ unusual }} * c.doubles{% for name in grouped %} + COALESCE(h{{ loop.index }}.shift, 0){% endfor %} AS weight
FROM (
    SELECT c.*, LEAST(x.kind, y.kind) AS kind_a, GREATEST(x.kind, y.kind) AS kind_b,
        CASE WHEN x.role_no > y.role_no THEN c.a ELSE c.b END AS seeker,
        CASE WHEN x.role_no > y.role_no THEN c.b ELSE c.a END AS sought,
        CASE WHEN x.role_no > y.role_no THEN y.kind ELSE x.kind END AS sought_kind,
        0{% for member in register.many %} + CASE WHEN {{ sets.share([member], "x.many", "y.many") }} THEN 1 ELSE 0 END{% endfor %} AS doubles,
        GREATEST(x.role_no, y.role_no) AS seeker_role, LEAST(x.role_no, y.role_no) AS sought_role,
        CASE WHEN x.firm + y.firm = 0 AND {{ sets.share(register.many, "x.many", "y.many") }} THEN 1 ELSE 0 END AS copies
    FROM {{ t("candidates") }} c JOIN {{ kinds }} x ON x.ent = c.a JOIN {{ kinds }} y ON y.ent = c.b
) c
{% for side in "lr" if grouped %}
JOIN (
    {{ in_groups(t("named") ~ " s", "s.rn") | indent }}
) {{ side }} ON {{ side }}.rn = c.{{ side }}
{% endfor %}
{% for name in grouped %}
{% set h = "h%d" % loop.index %}
LEFT JOIN {{ t("shift_" ~ name) }} {{ h }}
    ON {{ h }}.kind = c.sought_kind AND {{ h }}.scorer = c.scorer AND {{ h }}.s = l.s_{{ name }} AND {{ h }}.s = r.s_{{ name }}
{% endfor %}
WHERE {{ "" if anchored else "NOT " }}(c.sought_role = 0 AND c.copies = 0)
{% endcall %}
{{ store.drop("joinable named candidates mix " ~ grouped | map("each_as", "shift_%s") | join(" ")) }}
