{# A claim is a pair of records that an identifier says are one person. #}
{% import "compare/pools.sql" as pools %}
{% import "compare/patterns.sql" as compare %}

{# More against than for. By codes alone, which is quick, all that is not equal counts against. #}
{% macro outweighed(pair, by_codes=false) -%}
0
{% for attribute in pair.compared.values() if attribute.type.contradicts %}
{% set agrees, differs = ("l.c_%s = r.c_%s", "l.c_%s <> r.c_%s") if by_codes else ("%s_level BETWEEN 1 AND " ~ attribute.near, "%s_level > 0") %}
    + CASE WHEN {{ attribute.name | each_as(agrees) }} THEN {{ (4 * attribute.type.confirms) | int }}
        WHEN {{ attribute.name | each_as(differs) }} THEN {{ (-4 * attribute.type.contradicts) | int }} ELSE 0 END
{% endfor %}
    < 0
{%- endmacro %}

{# A value that very many records share is a placeholder, and would pair them all. #}
{% macro placeholders(pair) %}
{% call db.create(tmp(pair.name, "placeholders")) %}
SELECT rn AS h, 0 AS n FROM {{ pair.left.records }} WHERE 1 = 0
{% for side, name in pair.repeatable %}
UNION ALL SELECT h_{{ name }}, COUNT(*) FROM {{ pools.of_side(side) }} s
WHERE h_{{ name }} IS NOT NULL GROUP BY h_{{ name }} HAVING COUNT(*) > {{ pair.crowd }}
{% endfor %}
{% endcall %}
{% endmacro %}

{# `doubtful` compares codes only, and so marks all that the full comparison can find contradicted. #}
{% macro collect(pair) %}
{% call db.create(tmp(pair.name, "claims"), "%s: pairs that share an identifier" % pair.name) %}
{% for (left, right), routes in pair.routes_by_ends.items() %}
{{ "UNION" if not loop.first }}
SELECT l.rn AS l, r.rn AS r, CASE WHEN {{ outweighed(pair, by_codes=true) | indent }} THEN 1 ELSE 0 END AS doubtful
FROM {{ pools.of_side(pair.left) }} l
{% if left == right %}
JOIN {{ pools.of_side(pair.right) }} r ON r.h_{{ right }} = l.h_{{ left }}{{ " AND l.rn < r.rn" if pair.dedupe }}
{% else %}
JOIN (
{% for route in routes %}
    {{ "UNION " if not loop.first }}SELECT {{ "DISTINCT " if loop.length == 1 }}h_{{ left }}, h_{{ right }} FROM {{ tmp(route.bridge.name, "rec") }}
    WHERE h_{{ left }} IS NOT NULL AND h_{{ right }} IS NOT NULL
{% endfor %}
) b ON b.h_{{ left }} = l.h_{{ left }}
JOIN {{ pools.of_side(pair.right) }} r ON r.h_{{ right }} = b.h_{{ right }}
{% endif %}
WHERE NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "placeholders") }} p WHERE p.h = l.h_{{ left }})
{% if left != right %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "placeholders") }} p WHERE p.h = r.h_{{ right }})
{% endif %}
{% else %}
SELECT rn AS l, rn AS r, 0 AS doubtful FROM {{ pair.left.records }} WHERE 1 = 0
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro contradicted(pair) %}
{% set doubtful = tmp(pair.name, "doubtful") %}
{% call db.create(doubtful) %}
SELECT l, r FROM {{ tmp(pair.name, "claims") }} WHERE doubtful = 1
{% endcall %}
{% call db.create(tmp(pair.name, "contradicted"), "%s: claims that the attributes contradict" % pair.name) %}
SELECT l, r FROM (
{% call compare.patterns(pair, {"l": "l.rn", "r": "r.rn"}) %}
{{ pools.of_pairs(pair, doubtful) }}
{% endcall %}

) p
WHERE {{ outweighed(pair) }}
{% endcall %}
{{ db.drop(doubtful) }}
{% endmacro %}
