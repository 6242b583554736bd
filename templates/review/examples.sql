{# For training: every pair that a reviewer kept apart is an example of two different people.
   (A match is among the known links.) #}

{# To follow FROM: `trials` (l, r, by_chance, link, step) and those pairs. A deduplication has both ways round. #}
{% macro with_apart(pair, trials) -%}
{% set apart = tmp(pair.name, "apart") %}
(
    SELECT l, r, by_chance, link, step FROM {{ trials }} t
    WHERE NOT EXISTS (SELECT 1 FROM {{ apart }} a WHERE a.l = t.l AND a.r = t.r)
{% if pair.dedupe %}
        AND NOT EXISTS (SELECT 1 FROM {{ apart }} a WHERE a.l = t.r AND a.r = t.l)
    UNION ALL SELECT r, l, 0, 0, 1 FROM {{ apart }}
{% endif %}
    UNION ALL SELECT l, r, 0, 0, 1 FROM {{ apart }}
)
{%- endmacro %}

{# To follow FROM: one side's pool, and the records of those pairs that it lacks. #}
{% macro with_records(pair, side, pool) -%}
{% set apart = tmp(pair.name, "apart") %}
{% set columns = "rn, draw, " ~ pair.compared | map("each_as", "c_%s") | join(", ") %}
(
    SELECT {{ columns }} FROM {{ pool }}
    UNION ALL SELECT {{ columns }} FROM {{ side.records }}
    WHERE rn IN (
        SELECT a.rn FROM (
            SELECT {{ side.column }} AS rn FROM {{ apart }}{{ " UNION SELECT %s FROM %s" % ("r" if side.column == "l" else "l", apart) if pair.dedupe }}
        ) a
        WHERE NOT EXISTS (SELECT 1 FROM {{ pool }} p WHERE p.rn = a.rn)
    )
)
{%- endmacro %}
