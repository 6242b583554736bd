-- A sample of the known links, by the left record's draw. The left records of the few `focal` ones will meet the right
-- records of all. A reviewer's match is always focal.
{% set known = tmp(pair.name, "known") %}
{% macro draws(one_in, fewest, most) -%}
FLOOR(1000000 * CAST(LEAST(GREATEST({{ db.div("COUNT(*)", one_in) }}, {{ fewest }}), {{ most }}) AS {{ types.real }}) / GREATEST(COUNT(*), 1))
{%- endmacro %}
WITH links AS (
    SELECT left_record, right_record, method FROM {{ known }}
{% if pair.dedupe %}
    UNION ALL SELECT right_record, left_record, method FROM {{ known }}
{% endif %}
),
draws AS (SELECT {{ draws(4, 100000, 1000000) }} AS sampled_draws, {{ draws(10, 30000, 150000) }} AS focal_draws FROM {{ known }})
SELECT left_record, right_record, CASE WHEN draw < focal_draws THEN 1 ELSE 0 END AS focal
FROM links JOIN (SELECT record_key, draw FROM {{ pair.left.records }} WHERE draw < (SELECT sampled_draws FROM draws)) l ON l.record_key = left_record CROSS JOIN draws
WHERE method <> 'verdict'
UNION ALL SELECT left_record, right_record, 1 FROM links WHERE method = 'verdict'
