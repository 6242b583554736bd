{# Runs a scheme on all the records, for `sqlmpi blocking`.

   tmp_<pair>_candidates   l, r, pass_no (the first that makes the pair), passes (how many do)
   <pair>_audit            pass_no, pairs (that it adds), alone (known links that no other pass
                           finds), largest (records in its largest block), skipped (records)
   <pair>_audit_totals     links, found, lefts, rights #}
{% import "compare/values.sql" as values %}
{% import "compare/pools.sql" as pool %}
{% import "match/blocks.sql" as blocks %}
{% import "match/oversized.sql" as oversized %}
{% set P, at = pair.name, tmp(pair.name, "audit") %}
{% set known, candidates = tmp(P, "known"), tmp(P, "candidates") %}
{% set sides = pair.sides[:1] if pair.dedupe else pair.sides %}
{% set plain = [at ~ "_l", at ~ ("_l" if pair.dedupe else "_r")] %}
{% set pools = [at ~ "_left", at ~ ("_left" if pair.dedupe else "_right")] %}
{% set extra = pair.extra_keys(passes) %}

{{ values.build_keys(pair, extra) }}
{% for side in sides %}
{% call db.create(plain[loop.index0]) %}{{ pool.decorated(pair, pool.of_side(side), extra) }}{% endcall %}
{% endfor %}
{{ oversized.guard(pair, passes, plain, at) }}
{% for side in sides %}
{% call db.create(pools[loop.index0]) %}{{ blocks.keyed(pair, passes, plain[loop.index0], loop.index, at) }}{% endcall %}
{{ db.drop(plain[loop.index0]) }}
{% endfor %}

{% for pass in passes %}
{% set write = db.create if loop.first else db.insert %}
{% if pass.many %}
{{ blocks.count_many(pair, pass, pools, at) }}
{{ blocks.expand(pair, [pass], pass, pools, at) }}
{% endif %}
{% call write(at ~ "_sizes") %}
{% if pass.many %}
{% set records = db.div("records", 2) if pair.dedupe else "records" %}
SELECT {{ pass.number }} AS pass_no, MAX(CASE WHEN pairs <= {{ pair.spec.max_block_pairs }} THEN {{ records }} END) AS largest,
    SUM(CASE WHEN pairs > {{ pair.spec.max_block_pairs }} THEN {{ records }} END) AS skipped
FROM {{ at }}_blocks WHERE pairs > 0
{% else %}
{% set b = "b%d" % pass.number %}
SELECT {{ pass.number }} AS pass_no, m.largest, o.skipped FROM (
    SELECT MAX({{ "l.n" if pair.dedupe else "l.n + r.n" }}) AS largest
    FROM (SELECT {{ b }}, COUNT(*) AS n FROM {{ pools[0] }} GROUP BY {{ b }}) l
    JOIN (SELECT {{ b }}, COUNT(*) AS n FROM {{ pools[1] }} GROUP BY {{ b }}) r ON r.{{ b }} = l.{{ b }}
) m
CROSS JOIN (SELECT COUNT(*) AS skipped FROM {{ at }}_over WHERE pass_no = {{ pass.number }} AND moved = 0) o
{% endif %}
{% endcall %}
{% call write(at ~ "_pairs", "%s: pass %d, %s" % (P, pass.number, pass)) %}
SELECT l.rn AS l, r.rn AS r, {{ db.cast(pass.number, "small") }} AS pass_no FROM {{ blocks.joined(pair, [pass], pass, pools, at) }}
{% endcall %}
{% endfor %}

{% call db.create(candidates, "%s: each candidate once" % P) %}
SELECT l, r, MIN(pass_no) AS pass_no, COUNT(*) AS passes FROM {{ at }}_pairs GROUP BY l, r
{% endcall %}
{{ db.drop(at ~ "_pairs") }}
{% call db.query(P ~ "_audit") %}
SELECT s.pass_no, COALESCE(n.pairs, 0) AS pairs, COALESCE(n.alone, 0) AS alone,
    COALESCE(s.largest, 0) AS largest, COALESCE(s.skipped, 0) AS skipped
FROM {{ at }}_sizes s
LEFT JOIN (
    SELECT c.pass_no, COUNT(*) AS pairs, COUNT(CASE WHEN c.passes = 1 THEN k.l END) AS alone
    FROM {{ candidates }} c LEFT JOIN {{ known }} k ON k.l = c.l AND k.r = c.r GROUP BY c.pass_no
) n ON n.pass_no = s.pass_no
ORDER BY s.pass_no
{% endcall %}
{% call db.query(P ~ "_audit_totals") %}
SELECT (SELECT COUNT(*) FROM {{ known }}) AS links,
    (SELECT COUNT(*) FROM {{ known }} k JOIN {{ candidates }} c ON c.l = k.l AND c.r = k.r) AS found,
    (SELECT COUNT(*) FROM {{ pools[0] }}) AS lefts, (SELECT COUNT(*) FROM {{ pools[1] }}) AS rights
FROM {{ db.one_row }}
{% endcall %}
