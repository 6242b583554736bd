{# A value that one record of a person lacks tends to be lacking in all, so `missing` has the rarity 1
   if both are. In the thesis's method, the rarity of values that differ holds their edit distance. #}
{% from "match/_measures.sql" import computed, once %}
-- The comparison vector of the candidates, whichever they are at the time. A level says how two values compare, and a
-- rarity how seldom strangers agree that far. A column *_same_* has the rarity of a shared key.
{% if stored %}
-- A slow measure is computed once for each distinct pair of values.
WITH met AS (SELECT * FROM {{ candidates }}),
{% for name, attribute in pair.compared.items() %}
{% for measure in slow[name] %}
{{ measure.result }}_of AS (
    {{ once(pair, attribute, measure, "met") | indent }}
),
{% endfor %}
{% endfor %}
{% endif %}
{{ "WITH " if not stored }}measured AS (
    SELECT {{ db.apart }}c.*,
{% for name, attribute in pair.compared.items() %}
        {{ "GREATEST" if attribute.rarity == "rarer" else "LEAST" }}(l_{{ name }}.rarity, r_{{ name }}.rarity) AS {{ name }}_{{ attribute.rarity }},{% for measure in slow[name] %} {{ measure.result }},{% endfor +%}
{% for key in attribute.keys %}
        CASE WHEN l_{{ name }}.{{ key.stem }}_key = r_{{ name }}.{{ key.stem }}_key THEN l_{{ name }}.{{ key.stem }}_rarity END AS {{ name }}_same_{{ key.stem }},
{% endfor %}
{% if attribute.swaps_with %}
        CASE WHEN l_{{ name }}.digest = r_{{ attribute.swaps_with }}.digest AND l_{{ attribute.swaps_with }}.digest = r_{{ name }}.digest THEN 1 END AS {{ name }}_swapped,
{% endif %}
{% for measure in attribute.measures if measure not in slow[name] %}
        {{ computed(pair, attribute, measure, "l_" ~ name, "r_" ~ name) | indent(8) }},
{% endfor %}
{% endfor %}
    FROM {{ "met" if stored else candidates }} c
{% for name in pair.compared %}
{% for side in pair.sides %}
    {{ "LEFT " if reordered }}JOIN {{ pair.values(name) }} {{ side.alias }}_{{ name }} ON {{ side.alias }}_{{ name }}.code = COALESCE({{ side.name }}_{{ name }}_code, 0)
{% endfor %}
{% for measure in slow[name] %}
    LEFT JOIN {{ measure.result }}_of m{{ loop.index }}_{{ name }} ON m{{ loop.index }}_{{ name }}.left_code = left_{{ name }}_code AND m{{ loop.index }}_{{ name }}.right_code = right_{{ name }}_code
{% endfor %}
{% for measure in pair.compared[name].measures if measure.macros.reads == "pairs" %}
    LEFT JOIN {{ pair.keys(measure) }} ON {{ pair.keys(measure) }}.left_code = left_{{ name }}_code AND {{ pair.keys(measure) }}.right_code = right_{{ name }}_code
{% endfor %}
{% endfor %}
),
levels AS (
    SELECT {{ db.apart }}m.*,
{% for name, attribute in pair.compared.items() %}
        CASE WHEN left_{{ name }}_code = right_{{ name }}_code THEN 1 WHEN left_{{ name }}_code + right_{{ name }}_code IS NULL THEN 0
{%- for level in attribute.levels %}
{% if level.name == "swapped" +%}
            WHEN {{ name }}_swapped = 1 THEN {{ loop.index0 }}
{%- elif level.terms +%}
            WHEN {% for term in level.terms %}{{ " AND " if not loop.first }}
    {%- if term.folder == "keys" %}{{ name }}_same_{{ term.stem }} IS NOT NULL{% else %}{{ term.macros.test(term.result, term.number) }}{% endif %}
{%- endfor %} THEN {{ loop.index0 }}
{%- endif %}
{% endfor %} ELSE {{ attribute.levels | length - 1 }} END AS {{ name }}_level,
{% endfor %}
    FROM measured m
),
rarities AS (
    SELECT {{ db.apart }}{{ carried | listed }}, {{ pair.compared | listed(after="_level") }},
{% for name, attribute in pair.compared.items() %}
{% if pair.thesis %}
        CASE {{ name }}_level WHEN 2 THEN 10 * COALESCE({{ name }}_edits, 3) ELSE 0 END AS {{ name }}_tenths,
{% else %}
        CASE {{ name }}_level WHEN 0 THEN CASE WHEN COALESCE(left_{{ name }}_code, right_{{ name }}_code) IS NULL THEN 10 ELSE 0 END
{%- for level in attribute.levels %}{% if level.rarity_key %} WHEN {{ loop.index0 }} THEN {{ name }}_same_{{ level.rarity_key.stem }}{% endif %}{% endfor %} ELSE {{ name }}_{{ attribute.rarity }} END AS {{ name }}_tenths,
{% endif %}
{% endfor %}
    FROM levels
)
SELECT r.*{% for name in pair.compared %}, {{ name }}_tenths * {{ db.real(0.1) }} AS {{ name }}_rarity{% endfor +%}
FROM rarities r
