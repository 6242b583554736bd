{# One pair of records, `ids`: from the published result or, if `live`, from this job's own. #}
{% import "compare/values.sql" as values %}
{% import "compare/pools.sql" as pools %}
{% import "match/meeting.sql" as meeting %}
{% import "normalise/rows.sql" as rows %}
{% import "publish/pairs.sql" as publish %}
{% import "review/pairs.sql" as pairs %}
{% from "review/listed.sql" import fill %}

{% set asked, shown = tmp(pair.name, "asked"), tmp(pair.name, "shown") %}
{{ fill(asked, {"left_id": "text", "right_id": "text", "place": "int"}, [{"left_id": ids[0], "right_id": ids[1], "place": 1}]) }}
{% if live %}
{{ pairs.with_rivals(pair, asked, "(%s)" % publish.with_ids(pair, "1 = 1")) }}
{% else %}
{{ pairs.with_rivals(pair, asked, pairs.published(pair)) }}
{{ pairs.restore(pair, plan.project) }}
{% endif %}
{{ pairs.fetch(pair) }}

{# 1 where a predicate holds, 0 where it fails, null where a value is missing. #}
{{ values.build_keys(pair, pair.extra_keys(passes)) }}
{% call db.query("predicates") %}
SELECT t.place
{% for pass in passes %}
{% for each in pass.predicates %}
{% set agrees = meeting.agrees(pair, pass, each, "%s.c_") %}
    , CASE WHEN l.c_{{ each.attribute }} + r.c_{{ each.attribute }} IS NULL THEN NULL
        WHEN {{ agrees }} THEN 1 {{ "ELSE" if each.key and each.key.many else "WHEN NOT (%s) THEN" % agrees }} 0 END AS p{{ pass.number }}_{{ loop.index }}
{% endfor %}
{% endfor %}
FROM {{ pools.of_pairs(pair, shown) }}
{{ meeting.lookups(pair, passes, "%s.c_") }}
WHERE t.place = 1
{% endcall %}

{% if live %}
{% for side in pair.sides %}
{% call db.query("filters_" ~ side.name) %}
SELECT (SELECT COUNT(*) FROM {{ rows.of_year(side.source) }} AND {{ rows.id(side.source) }} = {{ ids[loop.index0] | literal }}) AS in_source,
    (SELECT COUNT(*) FROM {{ pools.of_side(side) }} p WHERE rn IN (SELECT {{ side.column }} FROM {{ shown }} WHERE place = 1)) AS in_pair
FROM {{ db.one_row }}
{% endcall %}
{% endfor %}
{# Passes in which an oversized block was skipped, or split between the two. #}
{% call db.query("parted") %}
SELECT o.pass_no FROM {{ tmp(pair.name, "over") }} o
JOIN {{ shown }} s ON s.place = 1 AND ({{ "o.rn IN (s.l, s.r)" if pair.dedupe else "o.side = 1 AND o.rn = s.l OR o.side = 2 AND o.rn = s.r" }})
GROUP BY o.pass_no HAVING MIN(o.moved) = 0 OR MIN(o.moved) <> MAX(o.moved)
{% endcall %}
{% endif %}
