{# scored_<pair> holds the links and their likelier rivals, for each two years that were linked.
   link_<pair>, review_<pair> and cand_<pair> are views of it. #}
{% import "normalise/rows.sql" as rows %}

{% set shown = "(status <> 'rival' OR probability >= 0.001)" %}

{% macro years(pair) %}left_year = {{ pair.left.source.year }} AND right_year = {{ pair.right.source.year }}{% endmacro %}

{# A query: the result under the records' own ids. A deduplication puts the lesser id first. #}
{% macro with_ids(pair, condition) -%}
SELECT {{ "LEAST(a.id, b.id)" if pair.dedupe else "a.id" }} AS left_id, {{ "GREATEST(a.id, b.id)" if pair.dedupe else "b.id" }} AS right_id,
    s.probability, s.method, s.status, s.pass_no, s.weight, s.logit
FROM {{ tmp(pair.name, "result") }} s
JOIN {{ rows.ids(pair.left.source) }} a ON a.rn = s.l
JOIN {{ rows.ids(pair.right.source) }} b ON b.rn = s.r
WHERE {{ condition }}
{%- endmacro %}

{% macro prepare(pair) %}
{{ db.permanent(kept("scored", pair.name), {"left_year": "small", "right_year": "small", "left_id": "text", "right_id": "text",
    "probability": "real", "method": "label", "status": "label", "pass_no": "small", "weight": "int", "logit": "int"}) }}
{% endmacro %}

{% macro switch(pair) %}
{% set scored = kept("scored", pair.name) %}
{{ db.remove(scored, years(pair)) }}
{% call db.uncompressed() %}{% call db.insert(scored, "%s: the links" % pair.name) %}
SELECT {{ pair.left.source.year }}, {{ pair.right.source.year }}, p.* FROM (
    {{ with_ids(pair, shown) | indent }}
) p
{% endcall %}{% endcall %}
{% call db.check("%s: no row was lost or doubled" % pair.name) %}
SELECT 'Pair {{ pair.name }}: a source changed during the run. Run it again.' AS message FROM {{ db.one_row }}
WHERE (SELECT COUNT(*) FROM {{ scored }} WHERE {{ years(pair) }})
    <> (SELECT COUNT(*) FROM {{ tmp(pair.name, "result") }} WHERE {{ shown }})
{% endcall %}
{% endmacro %}

{% macro views(pair) %}
{% for status in ("link", "review") %}
{% call db.view(kept(status, pair.name)) %}
SELECT left_id, right_id, probability, method, left_year, right_year
FROM {{ kept("scored", pair.name) }} WHERE status = '{{ status }}'
{% endcall %}
{% endfor %}
{% endmacro %}

{# The thesis's wide relation: both records' attributes side by side. #}
{% macro candidates(pair) %}
{% call db.view(kept("cand", pair.name)) %}
SELECT s.*
{% for name in pair.compared %}
    , l.{{ name | quoted }} AS l_{{ name }}, r.{{ name | quoted }} AS r_{{ name }}
{% endfor %}
FROM {{ kept("scored", pair.name) }} s
{% for side in pair.sides %}
JOIN {{ kept(side.source.name, "norm") }} {{ side.column }} ON {{ side.column }}.load_year = s.{{ side.name }}_year AND {{ side.column }}.record_id = s.{{ side.name }}_id
{% endfor %}
{% endcall %}
{% endmacro %}
