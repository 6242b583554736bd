{# What EM is fitted to: how often each pattern occurs among the anchors' pairs in the starting
   passes, among random pairs, and among the pairs that someone has decided. It leaves
   tmp_<pair>_em_patterns, from which the confident pairs are then taken. #}
{% import "compare/pools.sql" as pool %}
{% import "compare/patterns.sql" as compare %}
{% import "match/blocks.sql" as blocks %}

{% set P, trials = pair.name, tmp(pair.name, "em_pairs") %}
{% set kinds = ["blocked", "strangers", "links", "others"] %}
{% set codes = pair.compared | map("each_as", "COALESCE(c_%s, 0)") | join(", ") %}
{% set crowd = "PARTITION BY pass_no, b ORDER BY draw, %s, rn" % codes %}
{% call db.create(trials, "%s: the pairs of the starting passes, and random pairs" % P) %}
SELECT l, r, 1 AS kind FROM (
    SELECT l, r FROM {{ tmp(P, "known") }} WHERE 1 = 0
{% for pass in passes %}
    UNION SELECT l.rn, r.rn
    FROM (SELECT rn, draw, {{ blocks.key(pass) | indent(8) }} AS b FROM {{ tmp(P, "em_anchors") }} p) l
    JOIN {{ tmp(P, "em_blocks") }} k ON k.pass_no = {{ pass.number }} AND k.b = l.b AND k.pairs > 0
    JOIN (SELECT rn, draw, {{ blocks.key(pass) | indent(8) }} AS b FROM {{ pool.of_side(pair.right) }} p) r ON r.b = k.b
{% if pair.dedupe %}
    -- A pair belongs to one of its two records, whose draw may be the lower or the higher.
    WHERE (l.draw - r.draw) * (2 * MOD(l.draw + r.draw, 2) - 1) > 0 OR (l.draw = r.draw AND l.rn < r.rn)
{% endif %}
{% endfor %}
{% if pair.dedupe %}
    -- A crowd may be one large entity, so a few of its pairs count.
    UNION SELECT previous_rn, rn FROM (
        SELECT rn, LAG(rn) OVER ({{ crowd }}) AS previous_rn, ROW_NUMBER() OVER ({{ crowd }}) AS place
        FROM (
{% for pass in passes %}
            {{ "UNION ALL " if not loop.first }}SELECT k.pass_no, k.b, p.* FROM {{ tmp(P, "em_anchors") }} p
            JOIN {{ tmp(P, "em_blocks") }} k ON k.pass_no = {{ pass.number }} AND k.pairs = 0 AND k.b = {{ blocks.key(pass) | indent(12) }}
{% endfor %}
        ) crowded
    ) queued
    WHERE place BETWEEN 2 AND 20
{% endif %}
) blocked
UNION ALL
-- Equal records have equal draws, so the two sides are taken from opposite ends.
SELECT l.rn, r.rn, 2
{% for side in pair.sides %}
{{ "FROM" if loop.first else "JOIN" }} (
    SELECT rn, MOD(ROW_NUMBER() OVER (ORDER BY draw, {{ codes }}), {{ lots }}) AS lot
    FROM {{ pool.of_side(side) }} p WHERE {{ "draw" if loop.first else "999999 - draw" }} < {{ draws[loop.index0] }}
) {{ side.column }}
{% endfor %}
ON r.lot = l.lot{{ " AND r.rn <> l.rn" if pair.dedupe }}
{% for decided in (tmp(P, "known"), tmp(P, "apart")) %}
UNION ALL SELECT l, r, {{ 2 + loop.index }} FROM {{ decided }}
WHERE (SELECT COUNT(*) FROM {{ decided }}) <= 20000
{% for column in "lr" if pair.dedupe or column == "l" %}
    OR {{ column }} IN (SELECT rn FROM {{ tmp(P, "em_anchors") }})
{% endfor %}
{% endfor %}
{% endcall %}

{% call db.create(tmp(P, "em_patterns"), "%s: compare them" % P) %}
{% call compare.patterns(pair, {"l": "t.l", "r": "t.r", "kind": "t.kind"}) %}
{{ pool.of_pairs(pair, trials) }}
{% endcall %}
{% endcall %}

{% set levels = pair.compared | map("each_as", "%s_level") | join(", ") %}
{% set tenths = pair.compared | map("each_as", "%s_tenths") | list %}
{% call db.query(P ~ "_em_patterns", "%s: count comparison patterns" % P) %}
SELECT {{ levels }},
{% for column in tenths %}
    {{ db.cast("SUM(%s)" % column, "big") }} AS {{ column }},
{% endfor %}
{% for kind in kinds %}
    COUNT(CASE WHEN kind = {{ loop.index }} THEN 1 END) AS {{ kind }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ tmp(P, "em_patterns") }}
GROUP BY {{ levels }}, {{ db.div(tenths | join(" + "), 30) }}
{% endcall %}
{% for name in ("em_pairs", "em_blocks") %}
{{ db.drop(tmp(P, name)) }}
{% endfor %}
