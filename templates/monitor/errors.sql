{% set fewest_known = 200 %}
{% macro links(condition) %}CAST(SUM(CASE WHEN {{ condition }} THEN links ELSE 0 END) AS {{ types.real }}){% endmacro %}
{# How much commoner a mark is among the model's links than among the known ones. #}
{% macro excess(mark) -%}
(model_{{ mark }} / model_found * LEAST(model_found, known_found) + 3) / (known_{{ mark }} / known_found * LEAST(model_found, known_found) + 3)
{%- endmacro %}
-- False and missed links, without ground truth. The probabilities give those among the scored pairs. For each link
-- that the passes keep, they lose `odds` more: as many as of the known links, raised as far as the model's links are
-- sloppier. With under {{ fewest_known }} known links it is Chao's estimate, from the links that only one or two passes reach.
WITH scored AS (
    SELECT COALESCE(SUM(CASE status WHEN 'link' THEN pairs END), 0) AS model_links,
        COALESCE(SUM(CASE status WHEN 'link' THEN pairs * 1000000 - millionths END), 0) / 1000000 AS wrong,
        COALESCE(SUM(CASE WHEN status <> 'link' THEN millionths END), 0) / 1000000 AS passed_over,
        COALESCE(SUM(CASE status WHEN 'review' THEN millionths END), 0) / 1000000 AS in_review
    FROM {{ tmp(pair.name, "bands") }}
),
sampled AS (
    SELECT {{ links("origin = 'known'") }} AS known_sampled,
        {{ links("origin = 'known' AND first_pass = 0") }} AS known_lost,
        {{ links("origin = 'known' AND first_pass > 0 AND weak = 1") }} AS known_weak,
        {{ links("origin = 'known' AND first_pass > 0 AND weak = 0") }} AS known_found,
        {{ links("origin = 'known' AND loose_passes = 1 AND weak = 0") }} AS known_once,
        {{ links("origin = 'known' AND first_pass > 0 AND weak = 0 AND damaged = 1") }} AS known_damaged,
        {{ links("origin = 'model'") }} AS model_found,
        {{ links("origin = 'model' AND loose_passes = 1") }} AS model_once,
        {{ links("origin = 'model' AND loose_passes = 2") }} AS model_twice,
        {{ links("origin = 'model' AND damaged = 1") }} AS model_damaged
    FROM {{ tmp(pair.name, "reached") }}
),
{% if pair.routes and not pair.dedupe %}
{% for side in pair.sides %}
{{ side.name }}_placed AS (
    SELECT DISTINCT x.{{ side.column }} FROM {{ tmp(pair.name, "result") }} x JOIN {{ tmp(pair.name, "contradicted") }} c ON c.{{ side.column }} = x.{{ side.column }}
    WHERE CASE WHEN c.{{ side.other }}_record = x.{{ side.other }}_record THEN 'link' ELSE x.status END = 'link'
),
{% endfor %}
set_aside AS (  -- A contradicted identifier is a lost link if its pair was not scored, and neither record was linked.
    SELECT COUNT(*) AS stranded FROM {{ tmp(pair.name, "contradicted") }} c
    LEFT JOIN left_placed l ON l.left_record = c.left_record LEFT JOIN right_placed r ON r.right_record = c.right_record
    WHERE l.left_record IS NULL AND r.right_record IS NULL
),
{% else %}
set_aside AS (SELECT 0 AS stranded FROM {{ db.one_row }}),
{% endif %}
losses AS (
    SELECT t.*, s.*, k.*, stranded, CASE WHEN known_found >= {{ fewest_known }} THEN 1 ELSE 0 END AS from_known,
        CASE WHEN COALESCE(model_found, 0) = 0 THEN 0
            WHEN known_found < {{ fewest_known }} THEN LEAST(model_once * (model_once - 1) / (2 * model_twice + 2), model_once) / model_found
{% if held_out %}
            -- If the passes were learned from these very links, their loss on held-out examples may be greater.
            ELSE (GREATEST(known_lost / known_found, CASE WHEN known_links = {{ held_out.known_links }} AND 2 * known_found > known_links THEN {{ db.real(held_out.loss) }} ELSE 0 END)
{% else %}
            ELSE (known_lost / known_found
{% endif %}
                + known_weak / known_found + stranded / GREATEST(known_links, known_found))
                * SQRT({{ excess("once") }}
                * {{ excess("damaged") }})
        END AS odds
    FROM {{ tmp(pair.name, "totals") }} t CROSS JOIN scored s CROSS JOIN sampled k CROSS JOIN set_aside
)
SELECT l.*, (model_links - wrong + passed_over) * odds + stranded AS lost FROM losses l
