{# tmp_register_weights: the records that met or were sighted, and are more alike than strangers. Two records are scored by
   their own pair's model, or else by the one that compares most. #}
{% import "register/store.sql" as store %}
{% import "register/judge.sql" as judge %}
{% import "compare/patterns.sql" as compare %}
{% set t, pair = store.t, register.pair %}
{# A sighting is dropped if its weight falls this far short of singling out one entity. #}
{% set short = 10000 %}

{# The caller writes what follows FROM, with the records as l and r. #}
{% macro scored() -%}
{% set joins = caller() %}
{% set scorer %}
CASE 100 * LEAST(l.src, r.src) + GREATEST(l.src, r.src) WHEN -1 THEN 1{% for ends in scorers %} WHEN {{ 100 * ends | min + ends | max }} THEN {{ loop.index }}{% endfor %} ELSE 1 END
{%- endset %}
{% set score %}
CASE scorer WHEN 0 THEN 0
{% for model in scorers.values() %}
WHEN {{ loop.index }} THEN
{{ model.expression(pair) }}
{% endfor %}
ELSE -200 END
{% endset %}
SELECT {{ db.apart }}l, r, scorer, {{ db.once(db.cast("FLOOR(1000 * LEAST(GREATEST(%s, -200), 200) + 0.5)" % score, "int")) }} AS weight
FROM (
{% call compare.patterns(pair, {"l": "LEAST(l.rn, r.rn)", "r": "GREATEST(l.rn, r.rn)", "scorer": scorer}) %}{{ joins }}{% endcall %}

) p
{%- endmacro %}

{% call db.create(t("tried"), "score the records that were sighted") %}
SELECT * FROM ({% call scored() %}{{ t("sighted") }} r JOIN {{ t("loose") }} l ON l.rn = r.seeker{% endcall %}) w
WHERE weight >= (SELECT GREATEST(FLOOR(1000 * LN({{ db.cast("COUNT(*) + 1", "real") }})) - {{ short }}, 0) FROM {{ t("groups") }})
{% endcall %}
{{ store.drop("sighted loose") }}
{{ judge.gather(register, t("met")) }}
{% call db.insert(t("tried"), "score the records that met") %}
SELECT * FROM ({% call scored() %}{{ judge.records_of(t("met")) }}{% endcall %}) w WHERE weight >= 0
{% endcall %}
{% call db.create(t("weights")) %}SELECT l, r, scorer, MAX(weight) AS weight FROM {{ t("tried") }} GROUP BY l, r, scorer{% endcall %}
{{ store.drop("met named tried") }}
