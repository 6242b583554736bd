{# Samples, by `draw`, of a pair's records and links. Small inputs are taken whole.

   tmp_<pair>_some_l, _r   rn, draw, c_*: records
   tmp_<pair>_some         l, r, kind, l_*, r_* (codes), early (1 if the first pass holds): links.
                           kind is 1 for a link known without blocking, 2 for the model's, else 0. #}
{% import "compare/pools.sql" as pools %}
{% import "match/meeting.sql" as meeting %}
{% import "run/metrics.sql" as metrics %}
{% from "monitor/figures.sql" import nth %}

{# The draw from which about `size` of `count` (SQL over records and links) lie. The high draws
   are taken because the passes and the model were learned from the low ones. #}
{% macro cut(pair, side, size, count="records") -%}
(SELECT {{ db.cast("1000000 - LEAST(CEIL(%s / GREATEST(%s, 1)), 1000000)" % (db.real(size * 1e6), count), "int") }} FROM (
    SELECT SUM(CASE WHEN stage = 'resolve' AND measure = 'links' THEN amount ELSE 0 END) AS links,
        SUM(CASE WHEN stage = 'load' AND item = 'all records' AND measure = 'records' THEN amount ELSE 0 END) AS records
    FROM {{ tmp("metrics") }} WHERE subject IN ('{{ pair.name }}', '{{ side.source.name }}')
) z)
{%- endmacro %}

{% macro take(pair, passes, size) %}
{% set P = pair.name %}
{% for side in pair.sides[:1 if pair.dedupe else 2] %}
{% call db.create(tmp(P, "some", side.column), "%s: a sample of %s" % (P, side.source.name)) %}
SELECT rn, draw{% for name in side.source.attributes %}, c_{{ name }}{% endfor %} FROM {{ pools.of_side(side) }} s
WHERE draw >= {{ cut(pair, side, size, "GREATEST(links, records / 4)") if loop.first and not pair.dedupe else cut(pair, side, size // 2) }}
{% endcall %}
{% endfor %}
{% call db.create(tmp(P, "some"), "%s: a sample of the links" % P) %}
SELECT x.l, x.r, CASE WHEN x.logit IS NOT NULL THEN 2 WHEN x.method IN ('identifier', 'label') THEN 1 ELSE 0 END AS kind,
{% for name in pair.compared %}
    l.c_{{ name }} AS l_{{ name }}, r.c_{{ name }} AS r_{{ name }},
{% endfor %}
    {{ meeting.holds(pair, passes[0], "%s.c_") | indent }} AS early
FROM {{ tmp(P, "result") }} x
JOIN {{ pair.left.records if pair.dedupe else tmp(P, "some_l") }} l ON l.rn = x.l
JOIN {{ pair.right.records }} r ON r.rn = x.r
{{ meeting.lookups(pair, passes[:1], "%s.c_") }}
WHERE x.status = 'link'
{% if pair.dedupe %}
{# Which of two duplicates is on the left differs between engines. #}
    AND MOD(l.draw + r.draw, 1000000) >= {{ cut(pair, pair.left, size, "links") }}
{% endif %}
{% endcall %}
{% endmacro %}

{# A contradiction is two different values, and an uncertainty a value beside none. #}
{% macro conflicts(pair) %}
{% call metrics.add(pair.name, "conflicts", ["sampled", "contradictions", "uncertainties", "model_sampled", "model_contradictions", "model_uncertainties"]) %}
SELECT {{ nth("p.pos", pair.compared | list) }} AS item,
{% for prefix, rows in {"": "1 = 1", "model_": "kind = 2"}.items() %}
    SUM(CASE WHEN {{ rows }} THEN n END) AS {{ prefix }}sampled,
{% for measure in ("contradictions", "uncertainties") %}
    SUM(CASE WHEN {{ rows }} THEN CASE p.pos{% for name in pair.compared %} WHEN {{ loop.index }} THEN {{ measure[0] }}_{{ name }}{% endfor %} END END)
        AS {{ prefix }}{{ measure }}{{ "," if not (prefix and loop.last) }}
{% endfor %}
{% endfor %}
FROM (
    SELECT kind, COUNT(*) AS n
{% for name in pair.compared %}
        , COUNT(CASE WHEN l_{{ name }} <> r_{{ name }} THEN 1 END) AS c_{{ name }}
        , 2 * COUNT(COALESCE(l_{{ name }}, r_{{ name }})) - COUNT(l_{{ name }}) - COUNT(r_{{ name }}) AS u_{{ name }}
{% endfor %}
    FROM {{ tmp(pair.name, "some") }} GROUP BY kind
) c {{ db.each(pair.compared | length, "p") }}
GROUP BY p.pos
{% endcall %}
{% endmacro %}
