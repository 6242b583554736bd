{# Records are counted in millionths, and whole ones are summed, so no sum depends on order. #}
{% macro partnered(against) %}FLOOR(records / (1 + EXP(-{{ against }}))){% endmacro %}
{# A next round starts from own_odds, before the last step. The left odds carry -ln of the number of links. #}
-- Better odds, from each record's best pair, by a step of EM for each grouping. Half a record either way keeps small
-- groups near the rest. The odds that count are drawn towards a usual link's. log_share is ln of a record's share of links.
WITH best AS (
{% for side in pair.sides %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ side.number }} AS side, {{ side.name }}_segment AS segment, LEAST(FLOOR(MAX(weight / 1e3 + log_share) + 0.5), 12) AS evidence
    FROM {{ scored }} JOIN {{ earlier }} ON side = {{ 3 - side.number }} AND segment = {{ side.other }}_segment
{%- if side not in pair.exclusive %} WHERE {{ side.column }} NOT IN (SELECT {{ side.column }} FROM {{ tmp(pair.name, "settled") }}){% endif %} GROUP BY {{ side.column }}, {{ side.name }}_segment
{% endfor %}
),
paired AS (
    SELECT side, segment, evidence, COUNT(*) AS records FROM best GROUP BY side, segment, evidence
    UNION ALL SELECT side, segment, 12, records FROM {{ tmp(pair.name, "settled_segments") }}
),
cells AS (
    SELECT side, segment, evidence, records * {{ db.real(1e6) }} AS records, own_odds AS odds FROM (
        SELECT * FROM paired UNION ALL SELECT side, segment, -20, s.records - COALESCE(SUM(p.records), 0)
        FROM {{ tmp(pair.name, "segments") }} s LEFT JOIN paired p USING (side, segment) GROUP BY side, segment, s.records
    ) counted JOIN {{ earlier }} USING (side, segment)
),
{% for step in steps %}
{{ step.name }} AS (
    SELECT side, segment, evidence, records, {{ "odds AS pooled, " if loop.last }}odds + LN((found + 5e5) / (total - found + 5e5) * (total - due + 5e5) / (due + 5e5)) AS odds
    FROM (SELECT k.*, SUM({{ partnered("odds - evidence") }}) OVER (PARTITION BY kind) AS found, SUM({{ partnered("odds") }}) OVER (PARTITION BY kind) AS due, SUM(records) OVER (PARTITION BY kind) AS total
        FROM (SELECT c.*, side + 2 * MOD(segment, 2){% if step.size %} + 4e0 * MOD({{ db.div("segment", step.unit) }}, {{ step.size }}){% endif %} AS kind FROM {{ "cells" if loop.first else loop.previtem.name }} c) k) sums
),
{% endfor %}
fitted AS (
    SELECT side, segment, MAX(pooled) AS own_odds, FLOOR(1000 * MAX(odds) + 0.5) AS odds, 1 + FLOOR(SUM({{ partnered("odds - evidence") }}) / 1000) AS links
    FROM {{ steps[-1].name }} GROUP BY side, segment
)
SELECT side, segment, own_odds, -LN(1 + EXP(-own_odds)) - log_links AS log_share, CAST(FLOOR(usual + {{ db.real(heed) }} * (odds - usual) - 1000 * (2 - side) * log_links + 0.5) AS {{ types.int }}) AS odds
FROM (SELECT f.*, LN(GREATEST(SUM(links) OVER () / 2e3, 1)) AS log_links, SUM(links * odds) OVER (PARTITION BY side, MOD(segment, 2)) / SUM(links) OVER (PARTITION BY side, MOD(segment, 2)) AS usual FROM fitted f) totals
