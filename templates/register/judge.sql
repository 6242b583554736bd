{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "compare/patterns.sql" as compare %}
{% import "identify/claims.sql" as claims %}

{# To follow FROM: the records with `ent`, the label that they start under, and `fresh`. #}
{% macro placed() -%}
(
    SELECT s.*, CASE WHEN s.state < 2 AND o.was IS NULL THEN -s.was ELSE s.rn END AS ent,
        CASE WHEN s.state = 0 AND o.was IS NULL THEN 0 ELSE 1 END AS fresh
    FROM {{ store.t("rec") }} s LEFT JOIN {{ store.t("reopened") }} o ON o.was = s.was
)
{%- endmacro %}

{# A query (l, r): those of the caller's pairs of records l and r that cannot be one person's. #}
{% macro contradicted(register) -%}
{% set joins = caller() %}
SELECT l, r FROM (
{% call compare.patterns(register.pair, {"l": "l.rn", "r": "r.rn"}) %}{{ joins }}{% endcall %}

) p
WHERE {{ claims.outweighed(register.pair) }}
{% endmacro %}

{# Makes tmp_register_named, the records that a table of pairs names. An optimiser that is left to find
   them joins all records first. #}
{% macro gather(pairs) %}
{% call db.create(store.t("named")) %}
SELECT * FROM {{ store.t("rec") }} WHERE rn IN (SELECT l FROM {{ pairs }} UNION ALL SELECT r FROM {{ pairs }})
{% endcall %}
{% endmacro %}

{# After gather, to follow FROM: the records l and r of each pair. #}
{% macro records_of(pairs) -%}
{{ pairs }} p JOIN {{ store.t("named") }} l ON l.rn = p.l JOIN {{ store.t("named") }} r ON r.rn = p.r
{%- endmacro %}

{# Makes tmp_register_joinable: those of `pairs` whose entities, a < b, could be joined. `kin` marks two
   records that were together at the last load. #}
{% macro joinable(register, pairs) %}
{% set t = store.t %}
{% call db.create(t("named")) %}
SELECT rn, ent, was FROM {{ t("member") }} WHERE rn IN (SELECT l FROM {{ pairs }} UNION ALL SELECT r FROM {{ pairs }})
{% endcall %}
{% call db.create(t("ends")) %}
SELECT m.rn, m.was, g.ent, g.sole, g.fresh FROM {{ t("named") }} m JOIN {{ t("groups") }} g ON g.ent = m.ent
{% endcall %}
{% call db.create(t("joinable")) %}
SELECT p.*, LEAST(x.ent, y.ent) AS a, GREATEST(x.ent, y.ent) AS b, CASE WHEN x.was = y.was THEN 1 ELSE 0 END AS kin
FROM {{ pairs }} p JOIN {{ t("ends") }} x ON x.rn = p.l JOIN {{ t("ends") }} y ON y.rn = p.r
WHERE x.ent <> y.ent AND x.fresh + y.fresh > 0 AND NOT {{ sets.share(register.sole, "x.sole", "y.sole") }}
{% endcall %}
{{ store.drop("named ends") }}
{% endmacro %}
