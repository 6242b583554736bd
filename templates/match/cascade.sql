{# The passes over one pair's open records. The first pass is the strict one: links that it finds
   near certain and without a rival leave the pools, which makes the loose passes affordable.

   tmp_<pair>_scored and _settled (l, r, pass_no, l_seg, r_seg, weight) hold the pairs above the floor.
   An odd `seg` marks a record that has a known partner and may have more. #}
{% import "compare/values.sql" as values %}
{% import "compare/pools.sql" as pool %}
{% import "compare/patterns.sql" as compare %}
{% import "match/blocks.sql" as blocks %}
{% import "match/oversized.sql" as oversized %}
{% import "match/counts.sql" as counts %}
{% import "match/keys.sql" as keys %}

{# Log odds, in thousandths, for a record that is as likely to have a partner as not: below which
   a pair is not stored, from which it is a rival, and from which it is certain. Each is given for
   large pools, then for small ones, which can afford to be more careful. #}
{% set floor, rival, certain = (-6000, -10000), (-2000, -2000), (2000, 6000) %}
{% set small = 200000 %}

{# `among` picks the pool whose size dilutes the odds. #}
{% macro weight_at(pair, model, logits, among="GREATEST") -%}
{% if model.prior is not none -%}
{{ logits[0] - (1000 * model.prior) | round | int }}
{%- else -%}
(SELECT CASE WHEN LEAST(n_1, n_2) < {{ small }} THEN {{ logits[1] }} ELSE {{ logits[0] }} END
    + FLOOR(1000 * LN({{ db.cast("GREATEST(%s(n_1, n_2), 1)" % among, "real") }})) FROM {{ tmp(pair.name, "size") }})
{%- endif %}
{%- endmacro %}

{% macro least_weight(pair, model) %}{{ weight_at(pair, model, floor, "LEAST") }}{% endmacro %}

{% macro without(records, side, pairs) -%}
(SELECT * FROM {{ records }} s WHERE NOT EXISTS (SELECT 1 FROM {{ pairs }} k WHERE k.{{ side.column }} = s.rn))
{%- endmacro %}

{% macro open_pool(pair, side, name, passes) %}
{% set extra = pair.extra_keys(passes) %}
{% set known = tmp(pair.name, "known") %}
{% call db.create(name, "%s: the open records of %s" % (pair.name, side.source.name)) %}
{% if side in pair.exclusive %}
{{ pool.decorated(pair, without(pool.of_side(side), side, known), extra, 0, passes) }}
{% elif pair.dedupe %}
{{ pool.decorated(pair, pool.of_side(side), extra, 0, passes) }}
{% else %}
{% set marked = "(SELECT s.*, CASE WHEN k.rn IS NULL THEN 0 ELSE 1 END AS linked FROM %s s\nLEFT JOIN (SELECT DISTINCT %s AS rn FROM %s) k ON k.rn = s.rn)" %}
{{ pool.decorated(pair, marked % (pool.of_side(side), side.column, known), extra, "s.linked", passes) }}
{% endif %}
{% endcall %}
{% endmacro %}

{% macro score(pair, model, passes, pass, pools, at, write, table) %}
{% if pass.many %}
{{ blocks.count_many(pair, pass, pools, at) }}
{{ counts.many(pair, pass, at) }}
{{ blocks.expand(pair, passes, pass, pools, at) }}
{% endif %}
{% set carry = {"l": "l.rn", "r": "r.rn", "pass_no": db.cast(pass.number, "small"), "l_seg": "l.seg", "r_seg": "r.seg"} %}
{% call write(table, "%s: pass %d, %s" % (pair.name, pass.number, pass)) %}
{% call compare.weighed(pair, model, carry, least_weight(pair, model), pass.equal) %}
{{ blocks.joined(pair, passes, pass, pools, at) }}
{% endcall %}
{% for name in ("apart",) + (() if pair.exclusive else ("known", "keyed")) %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, name) }} x WHERE x.l = w.l AND x.r = w.r)
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro settle(pair, model, strict) %}
{% for side in pair.exclusive %}
{% call db.create(tmp(pair.name, "rivalled", side.column)) %}
SELECT {{ side.column }} AS rn FROM {{ strict }} WHERE weight >= {{ weight_at(pair, model, rival) }}
GROUP BY {{ side.column }} HAVING COUNT(*) > 1
{% endcall %}
{% endfor %}
{% call db.create(tmp(pair.name, "settled"), "%s: near-certain links with no rival" % pair.name) %}
SELECT * FROM {{ strict }} s WHERE weight >= {{ weight_at(pair, model, certain) }}
{% for side in pair.exclusive %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "rivalled", side.column) }} x WHERE x.rn = s.{{ side.column }})
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro run(pair, model) %}
{% set P, passes = pair.name, pair.passes(pair.spec.passes or model.passes) %}
{% set at, scored, settled = tmp(P), tmp(P, "scored"), tmp(P, "settled") %}
{% set sides = pair.sides[:1] if pair.dedupe else pair.sides %}
{% set open = [tmp(P, "open_l"), tmp(P, "open_l" if pair.dedupe else "open_r")] %}
{% set pools = [tmp(P, "left"), tmp(P, "left" if pair.dedupe else "right")] %}
{{ values.build_keys(pair, pair.extra_keys(passes + pair.match_keys)) }}
{% for side in sides %}
{{ open_pool(pair, side, open[loop.index0] ~ ("_all" if pair.match_keys and side in pair.exclusive else ""), passes + pair.match_keys) }}
{% endfor %}
{% set before = [] %}
{% for side in pair.sides %}
{% set _ = before.append(open[loop.index0] ~ ("_all" if side in pair.exclusive else "")) %}
{% endfor %}
{{ keys.link(pair, before) }}
{% for side in pair.exclusive if pair.match_keys %}
{% set name = open[pair.sides.index(side)] %}
{% call db.create(name) %}SELECT * FROM {{ without(name ~ "_all", side, tmp(P, "keyed")) }} s{% endcall %}
{{ db.drop(name ~ "_all") }}
{% endfor %}
{{ counts.start(pair, open) }}
{% call db.create(tmp(P, "segments")) %}
{% for name in open %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS side, seg, COUNT(*) AS n FROM {{ name }} GROUP BY seg
{% endfor %}
{% endcall %}
{{ oversized.guard(pair, passes, open, at) }}

{% set cascades = pair.exclusive and not pair.thesis and not passes[0].many %}
{% if cascades %}
{% set keyed = ["(%s)" % blocks.keyed(pair, passes[:1], open[0], 1, at), "(%s)" % blocks.keyed(pair, passes[:1], open[1], 2, at)] %}
{{ counts.single(pair, passes[:1], keyed) }}
{{ score(pair, model, passes, passes[0], keyed, at, db.create, tmp(P, "strict")) }}
{{ settle(pair, model, tmp(P, "strict")) }}
{% endif %}
{% for side in sides %}
{% set rest = without(open[loop.index0], side, settled) if cascades and side in pair.exclusive else open[loop.index0] %}
{% call db.create(pools[loop.index0], "%s: the keys of what is still open in %s" % (P, side.source.name)) %}
{{ blocks.keyed(pair, passes, rest, loop.index, at) }}
{% endcall %}
{{ db.drop(open[loop.index0]) }}
{% endfor %}
{% if cascades %}
{% call db.create(scored) %}
SELECT * FROM {{ tmp(P, "strict") }} WHERE 1 = 1
{% for side in pair.exclusive | reverse %}
    AND {{ side.column }} IN (SELECT rn FROM {{ tmp(P, side.name) }})
{% endfor %}
{% endcall %}
{{ db.drop(tmp(P, "strict")) }}
{% endif %}
{% set loose = passes[1:] if cascades else passes %}
{{ counts.single(pair, loose | rejectattr("many") | list, pools) }}
{% for pass in loose %}
{{ score(pair, model, passes, pass, pools, at, db.create if loop.first and not cascades else db.insert, scored) }}
{% endfor %}
{% if not cascades %}
{% call db.create(settled) %}SELECT * FROM {{ scored }} WHERE 1 = 0{% endcall %}
{% endif %}
{{ counts.report(pair, at) }}
{% for name in pools | unique %}
{{ db.drop(name) }}
{% endfor %}
{% endmacro %}
