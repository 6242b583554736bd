{% from "register/_sources.sql" import united %}
{% set compared = search.pair.compared %}
-- An entity as a whole: of each attribute, the best level, packed with its rarity. What was not given is missing.
WITH best AS (
    SELECT id, entity, CAST({{ united(register) }} AS {{ types.int }}) AS sources,
{% for name in compared %}
        COALESCE(MIN(1000 * CAST(NULLIF({{ name }}_level, 0) AS {{ types.int }}) + {{ name }}_tenths), MIN({{ name }}_tenths)) AS {{ name }}_best,
{% endfor %}
    FROM (SELECT c.*, sources AS source_bit FROM {{ comparisons }} c) compared GROUP BY id, entity
)
SELECT id, entity, sources,
{% for name in register.pair.compared %}
{% set best %}{{ name }}_best{% endset %}
{% if name in compared %}
    {{ db.div(best, 1000) }} AS {{ name }}_level, MOD({{ best }}, 1000) * {{ db.real(0.1) }} AS {{ name }}_rarity,
{% else %}
    0 AS {{ name }}_level, {{ db.real(0.0) }} AS {{ name }}_rarity,
{% endif %}
{% endfor %}
FROM best
