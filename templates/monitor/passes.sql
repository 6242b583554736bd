{# What each pass found, and how the scores are spread. #}
{% import "run/metrics.sql" as metrics %}
{% import "match/meeting.sql" as meeting %}
{% import "compare/patterns.sql" as compare %}
{% import "match/cascade.sql" as cascade %}
{% from "monitor/figures.sql" import nth, rounded, millionths %}
{# Logits fall in bands of this width, between these ends, all in thousandths. #}
{% set width, lowest, highest = 500, -6000, 12000 %}

{# tmp_<pair>_bands (status, pass_no, band, n, millionths): the scored pairs. #}
{% macro bands(pair) %}
{% call db.create(tmp(pair.name, "bands"), "%s: the distribution of scores" % pair.name) %}
SELECT status, pass_no, band, COUNT(*) AS n, {{ millionths("probability") }} AS millionths
FROM (
    SELECT status, pass_no, probability, {{ db.div("LEAST(GREATEST(logit, %d), %d) + %d" % (lowest, highest, -lowest), width) }} AS band
    FROM {{ tmp(pair.name, "result") }} WHERE logit IS NOT NULL
) scored GROUP BY status, pass_no, band
{% endcall %}
{% endmacro %}

{# tmp_<pair>_weak (l, r): sampled known links that a later pass would drop for their low score. #}
{% macro weak(pair, model) %}
{% call db.create(tmp(pair.name, "weak"), "%s: known links that score too low to be kept" % pair.name) %}
SELECT l, r FROM (
{% call compare.weighed(pair, model, {"l": "l.l", "r": "l.r"}) %}
{% for side in "lr" %}
{{ "JOIN " if loop.last }}(
    SELECT l, r{% for name in pair.compared %}, {{ side }}_{{ name }} AS c_{{ name }}{% endfor %}

    FROM {{ tmp(pair.name, "some") }} WHERE kind = 1 AND early = 0
) {{ side }}{{ " ON r.l = l.l AND r.r = l.r" if loop.last }}
{% endfor %}
{% endcall %}

) w WHERE weight < {{ cascade.least_weight(pair, model) }}
{% endcall %}
{% endmacro %}

{# tmp_<pair>_reached (kind, first_pass, later, damaged, weak, n): the sampled links by the first pass
   that holds (0 for none); if that is not pass 1, how many hold; whether two stable attributes
   differ; and whether it is weak. #}
{% macro reached(pair, passes, model) %}
{% set some, weighs = tmp(pair.name, "some"), passes[1:] and (pair.routes or "link" in model.training) %}
{{ weak(pair, model) if weighs }}
{% set damaged %}
CASE WHEN 0
{%- for each in pair.compared.values() if each.type.contradicts >= 1 %} + CASE WHEN s.l_{{ each.name }} <> s.r_{{ each.name }} THEN 1 ELSE 0 END{% endfor %}

    >= 2 THEN 1 ELSE 0 END
{%- endset %}
{% call db.create(tmp(pair.name, "reached"), "%s: which passes reach the sampled links" % pair.name) %}
SELECT kind, first_pass, later, damaged, weak, COUNT(*) AS n FROM (
    SELECT kind, 1 AS first_pass, 0 AS later, {{ damaged | indent }} AS damaged, 0 AS weak FROM {{ some }} s WHERE early = 1
    UNION ALL
    SELECT kind, CASE WHEN 1 = 0 THEN 0{% for pass in passes[1:] %} WHEN in_{{ pass.number }} = 1 THEN {{ pass.number }}{% endfor %} ELSE 0 END,
        0{% for pass in passes[1:] %} + in_{{ pass.number }}{% endfor %}, damaged, weak
    FROM (
        SELECT {{ db.apart }}s.kind, {{ damaged | indent(8) }} AS damaged,
            {{ "CASE WHEN w.l IS NULL THEN 0 ELSE 1 END" if weighs else 0 }} AS weak
{% for pass in passes[1:] %}
            , {{ meeting.holds(pair, pass, "s.%s_") | indent(12) }} AS in_{{ pass.number }}
{% endfor %}
        FROM (SELECT * FROM {{ some }} WHERE early = 0) s
{% if weighs %}
        LEFT JOIN {{ tmp(pair.name, "weak") }} w ON w.l = s.l AND w.r = s.r
{% endif %}
        {{ meeting.lookups(pair, passes[1:], "s.%s_") | indent(8) }}
    ) tried
) links GROUP BY kind, first_pass, later, damaged, weak
{% endcall %}
{% endmacro %}

{% macro funnel(pair, passes) %}
{% set names = [] %}
{% for pass in passes %}{% set _ = names.append(("%d. %s" % (pass.number, pass))[:400]) %}{% endfor %}
{% call metrics.add(pair.name, "passes", ["pass_no", "scored", "links", "for_review", "false_links", "known_reached"]) %}
SELECT {{ nth("p.pos", names) }} AS item, p.pos AS pass_no, b.scored, b.links, b.for_review,
    {{ rounded("b.links - b.millionths / 1000000", 1) }} AS false_links, k.n AS known_reached
FROM (SELECT p.pos FROM {{ db.one_row }} {{ db.each(passes | length, "p") }}) p
LEFT JOIN (
    SELECT pass_no, SUM(n) AS scored, SUM(CASE WHEN status = 'link' THEN n END) AS links, SUM(CASE WHEN status = 'review' THEN n END) AS for_review,
        SUM(CASE WHEN status = 'link' THEN millionths END) AS millionths
    FROM {{ tmp(pair.name, "bands") }} GROUP BY pass_no
) b ON b.pass_no = p.pos
LEFT JOIN (SELECT first_pass, SUM(n) AS n FROM {{ tmp(pair.name, "reached") }} WHERE kind = 1 GROUP BY first_pass) k ON k.first_pass = p.pos
{% endcall %}
{% endmacro %}
