-- The verdicts on this run's records.{{ " A record that can have one partner keeps its latest match." if pair.exclusive }}
WITH present AS (
{% if pair.dedupe %}
    SELECT LEAST(l.record_key, r.record_key) AS left_record, GREATEST(l.record_key, r.record_key) AS right_record, verdict,
{% else %}
    SELECT l.record_key AS left_record, r.record_key AS right_record, verdict,
{% endif %}
{% for side in pair.exclusive %}
        ROW_NUMBER() OVER (PARTITION BY {{ side.alias }}.record_key, verdict ORDER BY recency) AS {{ side.name }}_place,
{% endfor %}
    FROM {{ pair.right.records }} r JOIN ({{ pair.left.records }} l JOIN {{ tmp("verdicts") }}
{% for side in pair.sides %}
{% set stored = side.name if pair.left.source.name <= pair.right.source.name else side.other %}
    ON {{ stored }}_source = '{{ side.source.name }}' AND {{ side.alias }}.record_key = {{ db.record_key(stored ~ "_id") }}{% if side.flag %} AND {{ side.alias }}.{{ side.flag }} = 1{% endif %}{{ ")" if loop.first }}
{% endfor %}
{% if not (pair.left.source.spec.id and pair.right.source.spec.id) %}
    WHERE 1 = 0 -- a row number is no id: next year it is another record's
{% elif lapsed %}
    WHERE verdict_id NOT IN (SELECT verdict_id FROM {{ lapsed }})
{% endif %}
)
SELECT left_record, right_record, verdict FROM present WHERE verdict = 'non_match' OR verdict = 'match'{% for side in pair.exclusive %} AND {{ side.name }}_place = 1{% endfor %}
