{% set outcome = ["status", "method", "pass_no", "probability", "weight", "logit"] %}
-- The pairs that were asked for, scored or not, and the best other pairs of their records.
WITH {% for side in pair.sides %}{{ side.name }}_pairs AS (
    SELECT s.*, ROW_NUMBER() OVER (PARTITION BY {{ side.name }}_id ORDER BY probability DESC, left_id, right_id) AS place FROM {{ result }} s
    WHERE {{ side.name }}_id IN (SELECT {{ side.name }}_id FROM {{ asked }}{% if pair.dedupe %} UNION SELECT {{ side.other }}_id FROM {{ asked }}{% endif %})
),
{% endfor %}
wanted AS (
    SELECT left_id, right_id FROM {{ asked }}
{% for side in pair.sides %}
    UNION SELECT left_id, right_id FROM {{ side.name }}_pairs WHERE place <= {{ rivals }}
{% endfor %}
),
outcomes AS (
    SELECT left_id, right_id, {{ outcome | listed }} FROM left_pairs UNION SELECT left_id, right_id, {{ outcome | listed }} FROM right_pairs
)
SELECT w.left_id, w.right_id, {{ db.record_key("w.left_id") }} AS left_record, {{ db.record_key("w.right_id") }} AS right_record, {{ outcome | listed("o.") }}
FROM wanted w LEFT JOIN outcomes o ON o.left_id = w.left_id AND o.right_id = w.right_id
