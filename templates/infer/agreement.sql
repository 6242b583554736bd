{# For each of `compared`: among pairs of records that alone share all `anchors`, how many have it
   on both sides, how many agree, and how many would agree with another pair's partner. Anchors
   are sampled from the whole files, so that both records of a pair are drawn or neither is. #}
{% import "dialects/duckdb/_files.sql" as read %}
{% import "infer/macros.sql" as profile %}
WITH drawn AS (
{% for layout in layouts %}
{% set side = loop.index0 %}
    {{ "UNION ALL " if side }}SELECT {{ side }} AS side, anchor,
        [{% for fields in compared %}nullif(upper({{ profile.comparable(fields[side]) }}), ''){{ ", " if not loop.last }}{% endfor %}] AS cells
    FROM (
        SELECT *, upper(strip_accents({{ profile.anchor(anchors, side) }})) AS anchor
        FROM (SELECT {{ profile.by_position(layout) | indent(12) }} FROM {{ read.relation(layout) | indent(8) }})
    )
    WHERE anchor IS NOT NULL AND hash(anchor) % {{ one_in }} = 0
{% endfor %}
),
pairs AS (
    SELECT anchor, arg_min(cells, (side, hash(cells))) AS one, arg_max(cells, (side, hash(cells))) AS other
    FROM drawn
    GROUP BY anchor
    HAVING count(*) = 2 AND count(DISTINCT side) = {{ layouts | length }}
),
shuffled AS (SELECT *, lead(other) OVER (ORDER BY hash(anchor)) AS stranger FROM pairs),
cells AS (
    SELECT generate_subscripts(one, 1) - 1 AS compared,
        unnest(one) AS own, unnest(other) AS partners, unnest(stranger) AS strangers
    FROM shuffled
)
SELECT compared, count(own = partners), count(*) FILTER (WHERE own = partners), count(*) FILTER (WHERE own = strangers)
FROM cells
GROUP BY compared
