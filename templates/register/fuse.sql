{# What the rules read: a row for each entity that has a record this year, with in_<source>, and for each
   attribute c_* (its code) and s_* (the number of its source), or else t_* and u_*, the same as text.

   A strategy (templates/fusion/) that only ranks sources is one MIN over the entity's records, of a
   number that packs the rank, the record's number and, for a lone attribute, its code. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "register/rules.sql" as rules %}
{% set t = store.t %}
{% set codes, records = 2 ** 27, 2 ** 31 %}
{% set owned = "%s s JOIN %s o ON o.rn = s.rn" % (t("rec"), t("owner")) %}

{% macro place(fusion) -%}
CASE s.src{% for member in fusion.members %} WHEN {{ member.number }} THEN {{ loop.index0 }}{% endfor %} END
{%- endmacro %}

{# Of several attributes, a record with the earlier ones comes before the rank of its source. #}
{% macro gaps(fusion) -%}
0{% for name in fusion.attributes %} + CASE WHEN s.c_{{ name }} IS NULL THEN {{ 2 ** loop.revindex0 }} ELSE 0 END{% endfor %}
{%- endmacro %}

{% macro given(fusion) %}COALESCE({{ fusion.attributes | map("each_as", "s.c_%s") | join(", ") }}, NULL){% endmacro %}

{% for fusion in register.fusions if not fusion.packed %}
{% set held %}
(
    SELECT * FROM (
        SELECT o.entity, s.rn, s.src, {{ register.codes | map("each_as", "s.%s") | join(", ") }},
            ({{ gaps(fusion) }}) * 32 + {{ place(fusion) }} AS place, s.version_no
        FROM {{ owned }} WHERE {{ given(fusion) }} IS NOT NULL
    ) s WHERE place IS NOT NULL
)
{%- endset %}
{% call db.create(t("fused_" ~ fusion.attributes[0]), "fuse %s: %s" % (fusion.attributes | join(", "), fusion.spec.strategy)) %}
{{ fusion.strategy.fuse(register, fusion, held) }}
{% endcall %}
{% endfor %}

{% call db.check() %}
SELECT 'Attribute ' || attribute || ' has had more than {{ codes - 1 }} different values, which is the limit. Leave it out of the register.' AS message
FROM {{ store.values }} WHERE code >= {{ codes }}
{% endcall %}
{% set orders = [] %}
{% for fusion in register.fusions if fusion.packed and place(fusion) not in orders %}
{% set _ = orders.append(place(fusion)) %}
{% endfor %}
{% call db.create(t("packed"), "one row for each entity") %}
SELECT s.entity, {{ db.cast("SUM(s.sole)", "int") }} AS sole
{% for member in register.many %}
    , MAX({{ db.cast("CASE s.src WHEN %d THEN 1 ELSE 0 END" % member.number, "small") }}) AS in_{{ member.name }}
{% endfor %}
{% for fusion in register.fusions if fusion.packed %}
{% set name = fusion.attributes[0] %}
{% if fusion.attributes | length == 1 %}
    , MIN(s.base_{{ orders.index(place(fusion)) }} + s.c_{{ name }}) AS k_{{ name }}
{% else %}
    , MIN(CASE WHEN {{ given(fusion) }} IS NOT NULL THEN (({{ gaps(fusion) }}) * 32 + {{ place(fusion) }}) * {{ db.cast(records, "big") }} + s.rn END) AS k_{{ name }}
{% endif %}
{% endfor %}
FROM (
    SELECT o.entity, s.*, {{ sets.of_record(register, "s.src") | trim | indent(8) }}
{% for order in orders %}
        , ({{ order }} * {{ db.cast(records, "big") }} + s.rn) * {{ codes }} AS base_{{ loop.index0 }}
{% endfor %}
    FROM {{ owned }} WHERE o.src > 0
) s
GROUP BY s.entity
{% endcall %}

{% set fused %}
SELECT p.entity
{% for member in register.members %}
    , {{ "p.in_" ~ member.name if member.duplicates else db.cast("CASE WHEN %s THEN 1 ELSE 0 END" % sets.holds(member, "p"), "small") }} AS in_{{ member.name }}
{% endfor %}
{% for fusion in register.fusions %}
{% set at = "f%d" % loop.index %}
{% for name in fusion.attributes %}
{% if fusion.computed %}
    , {{ at }}.val AS t_{{ name }}, {{ at }}.origin AS u_{{ name }}
{% elif fusion.packed and loop.length == 1 %}
    , {{ db.cast("MOD(p.k_%s, %d)" % (name, codes), "int") }} AS c_{{ name }}
    , CAST(CASE {{ db.div("p.k_" ~ name, codes * records) }}{% for member in fusion.members %} WHEN {{ loop.index0 }} THEN {{ member.number }}{% endfor %} END AS {{ db.types.small }}) AS s_{{ name }}
{% else %}
    , {{ at }}.c_{{ name }}, CASE WHEN {{ at }}.c_{{ name }} IS NOT NULL THEN {{ at }}.src END AS s_{{ name }}
{% endif %}
{% endfor %}
{% endfor %}
FROM {{ t("packed") }} p
{% for fusion in register.fusions %}
{% if not fusion.packed %}
LEFT JOIN {{ t("fused_" ~ fusion.attributes[0]) }} f{{ loop.index }} ON f{{ loop.index }}.entity = p.entity
{% elif fusion.attributes | length > 1 %}
LEFT JOIN {{ t("rec") }} f{{ loop.index }} ON f{{ loop.index }}.rn = {{ db.cast("MOD(p.k_%s, %d)" % (fusion.attributes[0], records), "int") }}
{% endif %}
{% endfor %}
{% endset %}
{{ rules.apply(register, fused) }}
{{ store.drop("packed") }}
{% for fusion in register.fusions if not fusion.packed %}
{{ store.drop("fused_" ~ fusion.attributes[0]) }}
{% endfor %}
