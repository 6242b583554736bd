{# What the logistic model is fitted to: how often each pattern is a known link, and how often it is
   two other labelled records that share a block. Random pairs add what strangers look like.
   A pass that makes very many such pairs is sampled, and each that is kept counts for several. #}
{% import "compare/values.sql" as values %}
{% import "compare/pools.sql" as pool %}
{% import "compare/patterns.sql" as compare %}
{% import "match/blocks.sql" as blocks %}
{% import "match/oversized.sql" as oversized %}
{% import "review/examples.sql" as reviewed %}
{% import "train/examples.sql" as examples %}

{% set P, at = pair.name, tmp(pair.name, "train") %}
{% set sample, trials, kept_pairs = tmp(P, "examples"), at ~ "_pairs", at ~ "_kept" %}
{% set anchors = "(SELECT * FROM %s WHERE anchor = 1) e" % sample %}
{% set most_in_a_pass = 100000 %}
{% set extra = pair.extra_keys(passes) %}
{% set plain, pools = [at ~ "_l", at ~ "_r"], [at ~ "_left", at ~ "_right"] %}
{{ examples.sample(pair) }}
{{ values.build_keys(pair, extra) }}
{% for side in pair.sides %}
{% call db.create(plain[loop.index0], "%s: the examples' %s records" % (P, side.name)) %}
{{ pool.decorated(pair, pool.named(side, anchors if loop.first else sample), extra, 0, passes) }}
{% endcall %}
{% endfor %}
{{ oversized.guard(pair, passes, plain, at) }}
{% for name in pools %}
{% call db.create(name) %}{{ blocks.keyed(pair, passes, plain[loop.index0], loop.index, at) }}{% endcall %}
{{ db.drop(plain[loop.index0]) }}
{% endfor %}

{% call db.create(trials, "%s: random pairs" % P) %}
SELECT l.rn AS l, r.rn AS r, 0 AS pass_no, 0 AS draw
{% for name in pools %}
{{ "FROM" if loop.first else "JOIN" }} (
    SELECT rn, MOD(draw + {{ loop.index0 }}, z.lots) AS lot FROM {{ name }}
    CROSS JOIN (
        SELECT (SELECT COUNT(*) FROM {{ name }}) AS n, (SELECT MAX(draw) + 1 FROM {{ name }}) AS top,
            (SELECT 2 + {{ db.div("LEAST(COUNT(*), 1000)", 25) }} FROM {{ pools[0] }}) AS lots
        FROM {{ db.one_row }}
    ) z
    WHERE draw * z.n < 1000 * z.top
) {{ "lr"[loop.index0] }}
{% endfor %}
ON r.lot = l.lot{{ " AND r.rn <> l.rn" if pair.dedupe }}
{% endcall %}
{% for pass in passes %}
{% if pass.many %}
{{ blocks.count_many(pair, pass, pools, at) }}
{{ blocks.expand(pair, passes, pass, pools, at, "<>") }}
{% endif %}
{% call db.insert(trials, "%s: examples in pass %d" % (P, pass.number)) %}
SELECT l.rn, r.rn, {{ pass.number }}, l.draw + r.draw FROM {{ blocks.joined(pair, passes, pass, pools, at, "<>") }}
{% endcall %}
{% endfor %}

{% call db.create(kept_pairs) %}
SELECT t.l, t.r, CASE WHEN t.pass_no = 0 THEN 1 ELSE 0 END AS by_chance, CASE WHEN e.l IS NULL THEN 0 ELSE 1 END AS link,
    CASE WHEN e.l IS NULL THEN z.step ELSE 1 END AS step
FROM {{ trials }} t
JOIN (
    SELECT pass_no, {{ db.cast("CASE WHEN pass_no > 1 THEN 1 + %s ELSE 1 END" % db.div("COUNT(*)", most_in_a_pass), "int") }} AS step FROM {{ trials }} GROUP BY pass_no
) z ON z.pass_no = t.pass_no
LEFT JOIN {{ anchors }} ON e.l = t.l AND e.r = t.r
WHERE CASE WHEN e.l IS NULL THEN MOD(t.draw, z.step) WHEN t.pass_no > 0 THEN 0 END = 0
{% endcall %}

{% call db.query(P ~ "_totals") %}
SELECT (SELECT COUNT(*) FROM {{ tmp(P, "known") }}) AS known, (SELECT COUNT(*) FROM {{ anchors }}) AS links,
    (SELECT COUNT(*) FROM {{ pools[0] }}) AS lefts, (SELECT COUNT(*) FROM {{ pools[1] }}) AS rights
FROM {{ db.one_row }}
{% endcall %}

{% set levels = pair.compared | map("each_as", "%s_level") | join(", ") %}
{% set tenths = pair.compared | map("each_as", "%s_tenths") | list %}
{% set fold = "MOD(%s, %d)" % (db.div("l.draw", 7), pair.spec.folds) %}
{% call db.query(P ~ "_patterns", "%s: count comparison patterns" % P) %}
SELECT {{ levels }},
{% for column in tenths %}
    {{ db.cast("SUM(%s * step)" % column, "big") }} AS {{ column }},
{% endfor %}
{% for number in range(pair.spec.folds) %}
    COUNT(CASE WHEN by_chance = 0 AND part = {{ number }} AND link = 1 THEN 1 END) AS links_{{ number }},
    {{ db.cast("SUM(CASE WHEN by_chance = 0 AND part = %d AND link = 0 THEN step ELSE 0 END)" % number, "big") }} AS others_{{ number }},
{% endfor %}
    COUNT(CASE WHEN by_chance = 1 THEN 1 END) AS strangers
FROM (
{% call compare.patterns(pair, {"by_chance": "t.by_chance", "link": "t.link", "step": "t.step", "part": fold}) %}
{{ reviewed.with_apart(pair, kept_pairs) }} t
JOIN {{ reviewed.with_records(pair, pair.left, pools[0]) }} l ON l.rn = t.l
JOIN {{ reviewed.with_records(pair, pair.right, pools[1]) }} r ON r.rn = t.r
{% endcall %}

) p
{# Patterns of much the same rarity share a row, which keeps the rows few and anonymous. #}
GROUP BY {{ levels }}, {{ tenths | join(", ") if pair.thesis else db.div(tenths | join(" + "), 30) }}
{% for name in pair.compared %}
    , CASE WHEN {{ name }}_level = 0 THEN {{ name }}_tenths ELSE 0 END
{% endfor %}
{% endcall %}
{% for name in pools + [trials, kept_pairs, sample] %}
{{ db.drop(name) }}
{% endfor %}
