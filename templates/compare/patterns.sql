{# Comparing pairs. A pattern has, for each attribute, <attribute>_level (its place in the
   attribute's levels, so 0 is missing), <attribute>_tenths and <attribute>_rarity (a tenth of it).
   A value that one person lacks tends to be lacking everywhere, so the rarity of `missing` is 1 if
   both are and else 0. In the thesis's method the rarity of values that differ holds their edit distance. #}
{% import "compare/values.sql" as values %}

{# The caller writes what follows FROM, with the records, or any pools, as l and r. `carry` maps
   further output columns to their SQL. `equal` names attributes that the caller's pairs agree on.
   Only codes go through the caller's join, which has its smaller side on the right; the rest is
   looked up for each pair. Measures of items are subqueries, which the optimiser must be left to plan. #}
{% macro patterns(pair, carry, equal=()) -%}
{% set joins = caller() %}
{% set attributes = pair.compared.values() %}
{% set plain = not attributes | selectattr("item_keys") | list %}
SELECT p.*{% for name in pair.compared %},
    {{ name }}_tenths * {{ db.real(0.1) }} AS {{ name }}_rarity{% endfor %}

FROM (
    SELECT {{ db.apart }}{{ carry | join(", ") }}
{% for attribute in attributes %}
        , {{ attribute.name }}_level, {{ tenths(pair, attribute, attribute.name in equal) | indent(8) }} AS {{ attribute.name }}_tenths
{% endfor %}
    FROM (
        SELECT {{ db.apart }}p.*
{% for attribute in attributes %}
            , {{ 1 if attribute.name in equal else level(attribute) | indent(12) }} AS {{ attribute.name }}_level
{% endfor %}
        FROM (
            SELECT {{ db.apart }}{{ db.in_order if plain }}p.*
{% for attribute in attributes %}
                {{ measured(pair, attribute, attribute.name in equal) | trim | indent(16) }}
{% endfor %}
            FROM (
                SELECT {% for column, sql in carry.items() %}{{ ", " if not loop.first }}{{ sql }} AS {{ column }}{% endfor %}

{% for name in pair.compared %}
                    , l.c_{{ name }} AS l_c_{{ name }}{{ ", r.c_%s AS r_c_%s" % (name, name) if name not in equal }}
{% endfor %}
                FROM {{ joins | trim | indent(16) }}
            ) p
{% for name in pair.compared %}
{% for side in ("l" if name in equal else "lr") %}
            {{ "LEFT " if not plain }}{{ values.look_up(values.table(pair, name), "%sv_%s" % (side, name), "p.%s_c_%s" % (side, name)) }}
{% endfor %}
{% endfor %}
        ) p
    ) p
) p
{%- endmacro %}

{# The pairs whose weight of evidence, in whole thousandths, is at least `floor` (SQL), if given. #}
{% macro weighed(pair, model, carry, floor=none, equal=()) -%}
{% set joins = caller() %}
{% set weight = db.cast("FLOOR(1000 * LEAST(GREATEST(\n%s\n, -200), 200) + 0.5)" % model.expression(pair), "int") %}
SELECT * FROM (
    SELECT {{ db.apart }}{{ carry | join(", ") }}, {{ (db.once(weight) if floor else weight) | indent(8) }} AS weight
    FROM (
{% filter indent(8, true) %}
{% call patterns(pair, carry, equal) %}{{ joins }}{% endcall %}
{% endfilter %}

    ) p
) w
{% if floor %}
WHERE weight >= {{ floor }}
{% endif %}
{%- endmacro %}

{% macro agree(keys, left="l_", right="r_") -%}
{% for key in keys %}{{ " AND " if not loop.first }}{{ left }}k_{{ key.column }} = {{ right }}k_{{ key.column }}{% endfor %}
{%- endmacro %}

{# A measure is only computed for values that differ, where a level can still use it. #}
{% macro measured(pair, attribute, equal) %}
{% set name = attribute.name %}
{% set l, r = "lv_%s." % name, ("lv_%s." if equal else "rv_%s.") % name %}
{% for column, origin in attribute.columns.items() if origin not in ("t", "x") and (not equal or origin in ("r", "h")) %}
, {{ l }}{{ origin }} AS l_{{ column }}, {{ r }}{{ origin }} AS r_{{ column }}
{% endfor %}
{% for measure in attribute.measures if not equal %}
{% set read = {"text": "t", "number": "x", "items": "code"}[measure.macros.reads] %}
{% set items = values.key_table(pair, attribute.item_keys[measure.name]) if measure.name in attribute.item_keys else none %}
, CASE WHEN p.l_c_{{ name }} <> p.r_c_{{ name }} AND {{ l }}{{ read }} IS NOT NULL AND {{ r }}{{ read }} IS NOT NULL
{% if measure.macros.possible is defined %}
{% set asked = attribute.levels | sum("measures", []) | selectattr("name", "eq", measure.name) | map(attribute="number") %}
    AND {{ measure.macros.possible(l ~ read, r ~ read, asked | max) }}
{% endif %}
{% if attribute.guards(measure) %}
    AND ({% for keys in attribute.guards(measure) %}{{ " OR " if not loop.first }}{{ agree(keys, l, r) }}{% endfor %})
{% endif %}
    THEN {{ measure.macros.value(l ~ read, r ~ read, items, measure.number) | indent }} END AS m_{{ name }}_{{ measure.name }}
{% endfor %}
{% if pair.thesis and not equal %}
, CASE WHEN {{ l }}t <> {{ r }}t THEN {{ db.edit_distance(l ~ "t", r ~ "t") }} END AS m_{{ name }}
{% endif %}
{% endmacro %}

{% macro level(attribute) -%}
{% set name = attribute.name %}
CASE WHEN l_c_{{ name }} = r_c_{{ name }} THEN 1
    WHEN l_c_{{ name }} IS NULL OR r_c_{{ name }} IS NULL THEN 0
{% for level in attribute.levels %}
{% if level.name == "swapped" %}
    WHEN l_h_{{ name }} = r_h_{{ attribute.swaps_with }} AND l_h_{{ attribute.swaps_with }} = r_h_{{ name }} THEN {{ loop.index0 }}
{% elif level.terms %}
    WHEN {{ agree(level.keys) }}{% for measure in level.measures %}{{ " AND " if level.keys or not loop.first }}{{
        measure.macros.test("m_%s_%s" % (name, measure.name), measure.number) }}{% endfor %} THEN {{ loop.index0 }}
{% endif %}
{% endfor %}
    ELSE {{ attribute.levels | length - 1 }} END
{%- endmacro %}

{% macro tenths(pair, attribute, equal) -%}
{% set name = attribute.name %}
{% if equal %}
{{ 0 if pair.thesis else "l_r_" ~ name }}
{%- elif pair.thesis %}
CASE {{ name }}_level WHEN 2 THEN 10 * COALESCE(m_{{ name }}, 3) ELSE 0 END
{%- else %}
CASE {{ name }}_level WHEN 1 THEN l_r_{{ name }}
    WHEN 0 THEN CASE WHEN l_c_{{ name }} IS NULL AND r_c_{{ name }} IS NULL THEN 10 ELSE 0 END
{% for level in attribute.levels %}
{% if level.rarity_key %}
    WHEN {{ loop.index0 }} THEN l_r_{{ level.rarity_key.column }}
{% endif %}
{% endfor %}
    ELSE GREATEST(l_r_{{ name }}, r_r_{{ name }}) END
{%- endif %}
{%- endmacro %}
