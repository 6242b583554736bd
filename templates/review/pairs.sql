{# Showing scored pairs to a person. tmp_<pair>_shown has the pairs, with the columns of `outcome`. #}
{% import "compare/values.sql" as values %}
{% import "compare/patterns.sql" as compare %}
{% import "compare/pools.sql" as pools %}
{% import "publish/pairs.sql" as publish %}

{% set outcome = ["left_id", "right_id", "status", "method", "pass_no", "probability", "weight", "logit"] %}
{% set most_rivals = 5 %}

{# To follow FROM. #}
{% macro published(pair) %}(SELECT * FROM {{ kept("scored", pair.name) }} WHERE {{ publish.years(pair) }}){% endmacro %}

{# Makes tmp_<pair>_shown: the pairs of `asked` (left_id, right_id, place), scored or not, and the
   best other pairs of their records, whose place is null. #}
{% macro with_rivals(pair, asked, scored) %}
{% set near = tmp(pair.name, "near") %}
{% call db.create(near, "%s: the rivals" % pair.name) %}
{% for side in pair.sides %}
{% set id = side.name ~ "_id" %}
{{ "UNION " if not loop.first }}SELECT {{ outcome | join(", ") }} FROM (
    SELECT s.*, ROW_NUMBER() OVER (PARTITION BY {{ id }} ORDER BY probability DESC, left_id, right_id) AS nth
    FROM {{ scored }} s
    WHERE {{ id }} IN (SELECT {{ id }} FROM {{ asked }}{{ " UNION SELECT %s_id FROM %s" % ("right" if loop.first else "left", asked) if pair.dedupe }})
) ranked
WHERE nth <= {{ most_rivals }} OR EXISTS (SELECT 1 FROM {{ asked }} a WHERE a.left_id = ranked.left_id AND a.right_id = ranked.right_id)
{% endfor %}
{% endcall %}
{% call db.create(tmp(pair.name, "shown")) %}
SELECT p.*, {{ db.record_key("p.left_id") }} AS l, {{ db.record_key("p.right_id") }} AS r
FROM (
    SELECT a.left_id, a.right_id, {{ outcome[2:] | map("each_as", "n.%s") | join(", ") }}, a.place
    FROM {{ asked }} a LEFT JOIN {{ near }} n ON n.left_id = a.left_id AND n.right_id = a.right_id
    UNION ALL
    SELECT {{ outcome | join(", ") }}, NULL FROM {{ near }} n
    WHERE NOT EXISTS (SELECT 1 FROM {{ asked }} a WHERE a.left_id = n.left_id AND a.right_id = n.right_id)
) p
{% endcall %}
{% endmacro %}

{# A query: the ids that the shown pairs have from one source. #}
{% macro ids(pair, source) -%}
{% for side in pair.sides if side.source is sameas source %}
{{ "UNION " if not loop.first }}SELECT DISTINCT {{ side.name }}_id AS id, {{ side.column }} AS rn FROM {{ tmp(pair.name, "shown") }}
{% endfor %}
{%- endmacro %}

{# From the published tables, what the stages up to identify leave, for the shown records alone.
   Two sources may have been published by different runs, so their values are numbered again. #}
{% macro restore(pair, project) %}
{% set sources = pair.sides | map(attribute="source") | unique(attribute="name") | list %}
{% for name in sources | sum(attribute="attributes", start=[]) | unique %}
{% call db.create(tmp("values", name)) %}
SELECT {{ db.cast("ROW_NUMBER() OVER (ORDER BY val)", "int") }} AS code, val,
    {{ db.digest("'%s' || val" % project.attributes[name].type) }} AS h
{% for source in sources %}
    , {{ db.cast("SUM(CASE WHEN place = %d THEN n ELSE 0 END)" % loop.index, "big") }} AS n_{{ source.name }}
    , MAX(CASE WHEN place = {{ loop.index }} THEN code END) AS was_{{ source.name }}
{% endfor %}
FROM (
{% for source in sources %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index }} AS place, code, val, n FROM {{ kept(source.name, "values") }}
    WHERE load_year = {{ source.year }} AND attribute = '{{ name }}'
{% endfor %}
) published
GROUP BY val
{% endcall %}
{% endfor %}
{% for source in sources %}
{% call db.create(tmp(source.name, "found"), "%s: find the records" % source.name) %}
SELECT i.rn, s.* FROM {{ kept(source.name, "records") }} s
JOIN ({{ ids(pair, source) }}) i ON i.id = s.id
WHERE s.load_year = {{ source.year }}
{% endcall %}
{% call db.create(tmp(source.name, "rec")) %}
SELECT s.rn, 0 AS draw{% for name in source.attributes %}, v{{ loop.index }}.code AS c_{{ name }}{% endfor %}

FROM {{ tmp(source.name, "found") }} s
{% for name in source.attributes %}
LEFT JOIN {{ tmp("values", name) }} v{{ loop.index }} ON v{{ loop.index }}.was_{{ source.name }} = s.c_{{ name }}
{% endfor %}
{% endcall %}
{% endfor %}
{{ values.build(pair) }}
{% endmacro %}

{# The results `pairs`, with their patterns, and `records_<source>`. #}
{% macro fetch(pair) %}
{% set shown, carry = tmp(pair.name, "shown"), {} %}
{% for column in outcome + ["place"] %}
{% set _ = carry.update({column: "t." ~ column}) %}
{% endfor %}
{% call db.query("pairs", "%s: compare the records" % pair.name) %}
{% call compare.patterns(pair, carry) %}
{{ pools.of_pairs(pair, shown) }}
{% endcall %}
{% endcall %}
{% for source in pair.sides | map(attribute="source") | unique(attribute="name") %}
{% call db.query("records_" ~ source.name) %}
SELECT i.id{% for name in source.attributes %}, v{{ loop.index }}.val AS v_{{ name }}{% endfor %}

FROM ({{ ids(pair, source) }}) i
JOIN {{ tmp(source.name, "rec") }} s ON s.rn = i.rn
{% for name in source.attributes %}
LEFT JOIN {{ tmp("values", name) }} v{{ loop.index }} ON v{{ loop.index }}.code = s.c_{{ name }}
{% endfor %}
{% endcall %}
{% endfor %}
{% endmacro %}
