{# What a pair needs to know of each distinct value, computed once and never for each record.

   tmp_<pair>_v_<attribute>   code, val, h (a digest), n (records), s (segment), t (ASCII text),
                              x (number), r (rarity), and k_*, r_* for each key that is compared
   tmp_<pair>_k_<key>         code, k: a further key, for blocking
   tmp_<pair>_i_<key>         code, k, item, n (records with the item), rarity, items (of this value)

   Rarity is -ln of the share of both sides' records, in whole tenths. The first two also have a row
   of nulls under code 0, so that looking a code up is an inner join, which is much the quickest. #}

{% macro rarity(count, total) -%}
{{ db.cast("FLOOR(10 * LN(%s / %s) + 0.5)" % (db.cast(total, "real"), count), "small") }}
{%- endmacro %}

{% macro table(pair, name) %}{{ tmp(pair.name, "v", name) }}{% endmacro %}
{% macro key_table(pair, key) %}{{ tmp(pair.name, "i" if key.many else "k", key.column) }}{% endmacro %}

{% macro look_up(table, alias, code) %}JOIN {{ table }} {{ alias }} ON {{ alias }}.code = COALESCE({{ code }}, 0){% endmacro %}

{% macro build(pair) %}
{% for attribute in pair.compared.values() %}
{% set count = pair.sides | map(attribute="source.name") | unique | map("each_as", "n_%s") | join(" + ") %}
{% call db.create(table(pair, attribute.name), "%s: rarities and keys of %s" % (pair.name, attribute.name)) %}
SELECT code, val, h, n,
    {{ db.cast(attribute.type.segment("val", "n") if attribute.type.segment is defined else 1, "int") }} AS s,
    CASE WHEN NOT {{ db.matches("val", "[^ -~]") }} THEN val END AS t,
{% if attribute.type.as_number is defined %}
    {{ attribute.type.as_number("val") }} AS x,
{% endif %}
{% for key in attribute.keys %}
    CASE WHEN key{{ loop.index }} IS NOT NULL THEN MIN(code) OVER (PARTITION BY key{{ loop.index }}) END AS k_{{ key.column }},
    {{ rarity("SUM(n) OVER (PARTITION BY key%d)" % loop.index, "total") }} AS r_{{ key.column }},
{% endfor %}
    {{ rarity("n", "total") }} AS r
FROM (
    SELECT code, val, h, {{ count }} AS n, t.total
{% for key in attribute.keys %}
        , {{ key.macros.key("val", key.number) | indent(8) }} AS key{{ loop.index }}
{% endfor %}
    FROM {{ tmp("values", attribute.name) }}
    CROSS JOIN (SELECT {{ db.cast("SUM(%s)" % count, "big") }} AS total FROM {{ tmp("values", attribute.name) }}) t
    WHERE {{ count }} > 0
) keyed
UNION ALL SELECT 0{{ ", NULL" * (6 + (attribute.type.as_number is defined) + 2 * attribute.keys | length) }} FROM {{ db.one_row }}
{% endcall %}
{{ build_keys(pair, attribute.item_keys.values() | unique(attribute="column")) }}
{% for measure in attribute.measures if measure.macros.prepare is defined %}
{{ measure.macros.prepare(key_table(pair, attribute.item_keys[measure.name])) }}
{% endfor %}
{% endfor %}
{% endmacro %}

{% macro build_keys(pair, keys) %}
{% for key in keys %}
{% set values = table(pair, key.attribute) %}
{% call db.create(key_table(pair, key), "%s: the key %s.%s" % (pair.name, key.attribute, key)) %}
{% if key.many %}
SELECT i.code, {{ db.cast("DENSE_RANK() OVER (ORDER BY i.item)", "int") }} AS k, i.item,
    {{ db.cast("SUM(v.n) OVER (PARTITION BY i.item)", "big") }} AS n,
    {{ rarity("SUM(v.n) OVER (PARTITION BY i.item)", "t.total") }} AS rarity,
    {{ db.cast("COUNT(*) OVER (PARTITION BY i.code)", "int") }} AS items
FROM (
    SELECT DISTINCT code, item FROM (
        {{ key.macros.items(values, key.number) | indent(8) }}
    ) every_item WHERE item IS NOT NULL
) i
JOIN {{ values }} v ON v.code = i.code
CROSS JOIN (SELECT SUM(n) AS total FROM {{ values }}) t
{% else %}
SELECT code, CASE WHEN code > 0 AND item IS NOT NULL THEN MIN(NULLIF(code, 0)) OVER (PARTITION BY item) END AS k
FROM (SELECT code, {{ key.macros.key("val", key.number) | indent }} AS item FROM {{ values }}) keyed
{% endif %}
{% endcall %}
{% if key.many %}
{{ db.index(key_table(pair, key), ["code", "k"]) }}
{% endif %}
{% endfor %}
{% endmacro %}
