{# tmp_register_busy (pair_no): the pairs that run their own first passes. One of their sources is mostly
   new, as in the first year, and both have many records still to place. A few are cheaper to leave to
   the search, which does not ready a pool of the other source for them. Pairs in `obliged` always run. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% set t = store.t %}
{# Many is one in so many of all entities. #}
{% set one_in = 40 %}

{% call db.create(t("company")) %}
SELECT sole, many, COUNT(*) AS n FROM {{ t("groups") }} WHERE EXISTS (SELECT 1 FROM {{ t("arriving") }}) GROUP BY sole, many
{% endcall %}
{% call db.create(t("busy"), "pairs with much to link") %}
{% for pair in plan.pairs.values() %}
{% set ends = [register.member(pair.spec.left), register.member(pair.spec.right)] %}
{{ "UNION ALL " if not loop.first }}SELECT {{ loop.index0 }} AS pair_no FROM {{ db.one_row }}
WHERE EXISTS (SELECT 1 FROM {{ t("arriving") }} WHERE src IN ({{ ends | join(", ", "number") }}))
{% for own, other in (ends, ends[::-1]) if pair.name not in obliged %}
    AND (SELECT SUM(CASE WHEN {{ sets.holds(own, "g") }} AND NOT {{ sets.holds(other, "g") }} THEN {{ one_in - 1 }} * n ELSE -n END) FROM {{ t("company") }} g) >= 0
{% endfor %}
{% endfor %}
{% endcall %}
{{ store.drop("company arriving") }}
