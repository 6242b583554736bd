{% from "monitor/_figures.sql" import total %}
-- The totals of {{ pair.name }}. Large inputs are sampled: a record is taken if its draw reaches a least draw. The
-- model and the passes were learned from the low draws.
WITH sums AS (
    SELECT
{% for column, (measure, stage) in sums.items() %}
        {{ total(measure, stage) }} AS {{ column }},
{% endfor %}
{% for side in pair.sides %}
        SUM(CASE WHEN subject = '{{ side.source.name }}' AND item = 'all records' AND measure = 'records' THEN amount END) AS {{ side.name }}_load,
        SUM(CASE WHEN stage = 'identify' AND item = '{{ side.name }}' AND measure = 'excluded' THEN amount ELSE 0 END) AS {{ side.name }}_excluded,
{% endfor %}
    FROM {{ tmp("metrics") }} WHERE subject IN ('{{ pair.name }}', '{{ pair.left.source.name }}', '{{ pair.right.source.name }}')
)
SELECT s.*, left_load - left_excluded AS left_records, right_load - right_excluded AS right_records,
    1000000 - LEAST(CEIL({{ sample }}000000 / GREATEST(links, {{ "left_load / 4, " if not pair.dedupe }}1)), 1000000) AS least_link_draw,
{% for side in pair.sides %}
    1000000 - LEAST(CEIL({{ sample // 2 }}000000 / GREATEST({{ side.name }}_load, 1)), 1000000) AS least_{{ side.name }}_draw,
{% endfor %}
FROM sums s
