-- The verdicts about records of this run.{{ " A record that can have one partner keeps its latest match." if pair.exclusive }}
WITH present AS (
{% if pair.dedupe %}
    SELECT LEAST(l.record_key, r.record_key) AS left_record, GREATEST(l.record_key, r.record_key) AS right_record, v.verdict,
{% else %}
    SELECT l.record_key AS left_record, r.record_key AS right_record, v.verdict,
{% endif %}
{% for side in pair.exclusive %}
        ROW_NUMBER() OVER (PARTITION BY {{ side.alias }}.record_key, v.verdict ORDER BY v.recency) AS {{ side.name }}_place,
{% endfor %}
    FROM {{ tmp("verdicts") }} v
{% for side in pair.sides %}
{% set stored = side.name if pair.left.source.name <= pair.right.source.name else side.other %}
    JOIN {{ side.records }} {{ side.alias }} ON {{ side.alias }}.record_key = {{ db.record_key("v." ~ stored ~ "_id") }}
        AND v.{{ stored }}_source = '{{ side.source.name }}'{% if side.flag %} AND {{ side.alias }}.{{ side.flag }} = 1{% endif %}

{% endfor %}
{% if not (pair.left.source.spec.id and pair.right.source.spec.id) %}
    WHERE 1 = 0 -- a row number is no id: next year it is another record's
{% elif lapsed %}
    WHERE NOT EXISTS (SELECT 1 FROM {{ lapsed }} lapsed WHERE lapsed.verdict_id = v.verdict_id)
{% endif %}
)
SELECT left_record, right_record, verdict FROM present
WHERE verdict = 'non_match' OR verdict = 'match'{% for side in pair.exclusive %} AND {{ side.name }}_place = 1{% endfor %}
