{# Pairs of records that share rare values of the first `anchors` pairings. A pair's gain on each of
   those is the rarity of the value, in nats, if it agrees, and 0 if it does not. #}
CREATE OR REPLACE TABLE neighbours AS
WITH anchored AS MATERIALIZED (
    SELECT record_no, side,
{% for anchor in range(1, anchors + 1) %}
        any_value(hash(ltrim(replace(upper(strip_accents(val)), ' ', ''), '0'))) FILTER (WHERE pairing = {{ anchor }}) AS key_{{ anchor }},
        ln(count(*) OVER () / count(*) OVER (PARTITION BY key_{{ anchor }})) AS rarity_{{ anchor }},
{% endfor %}
    FROM drawn WHERE pairing <= {{ anchors }} GROUP BY record_no, side
),
blocks AS MATERIALIZED (
    SELECT record_no, block
    FROM (
        SELECT record_no, unnest([
{% for one, other in keys %}
            CASE WHEN key_{{ one }} IS NOT NULL AND key_{{ other }} IS NOT NULL
                THEN hash({{ loop.index }}, key_{{ one }}, key_{{ other }}) END,
{% endfor %}
        ]) AS block
        FROM anchored
    )
    WHERE block IS NOT NULL
    QUALIFY count(*) OVER (PARTITION BY block) BETWEEN 2 AND {{ largest_block }}
),
candidates AS (
    SELECT DISTINCT l.record_no AS left_no, r.record_no AS right_no
    FROM blocks l JOIN blocks r ON r.block = l.block AND (l.record_no % 2, l.record_no) < (r.record_no % 2, r.record_no)
)
SELECT left_no, right_no, l.side AS left_side, r.side AS right_side,
    [{% for anchor in range(1, anchors + 1) %}CAST(l.key_{{ anchor }} = r.key_{{ anchor }} AS INTEGER) * l.rarity_{{ anchor }}, {% endfor %}] AS gains
FROM candidates JOIN anchored l ON l.record_no = left_no JOIN anchored r ON r.record_no = right_no
WHERE list_sum(gains) >= {{ plain }}
