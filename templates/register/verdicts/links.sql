-- Those entities are put together again, the verdicts first. Where that leaves a choice, a record stays with those that
-- it is most like or shares an identifier with, and in doubt the record that the verdict is about moves alone.
WITH matches AS (
    SELECT LEAST(left_record, right_record) AS left_record, GREATEST(left_record, right_record) AS right_record, recency FROM {{ own("verdicts") }}
    WHERE verdict = 'match' AND left_record IN (SELECT record_key FROM {{ own("unsettled") }}) AND right_record IN (SELECT record_key FROM {{ own("unsettled") }})
),
companions AS (
    SELECT s.record_key{% for name in register.identifiers %}, {{ name }}_hash{% endfor %}, CASE WHEN m.record_key IS NULL THEN 0 ELSE {{ margin }} END AS margin
    FROM {{ own("records") }} s LEFT JOIN (SELECT left_record AS record_key FROM matches UNION SELECT right_record FROM matches) m ON m.record_key = s.record_key
    WHERE s.record_key IN (SELECT record_key FROM {{ own("unsettled") }})
)
SELECT CAST(left_record AS {{ types.big }}) AS left_label, CAST(right_record AS {{ types.big }}) AS right_label, left_record, right_record,
    CAST(1000000000 - recency AS {{ types.int }}) AS strength, CAST(NULL AS {{ types.int }}) AS logit, CAST('verdict' AS {{ types.label }}) AS method
FROM matches
UNION ALL SELECT left_record, right_record, left_record, right_record,
    weight - l.margin - r.margin{% for name in register.identifiers %}{{ " + CASE" if loop.first }} WHEN l.{{ name }}_hash = r.{{ name }}_hash THEN {{ bonus }}{{ " ELSE 0 END" if loop.last }}{% endfor %}, NULL, NULL
FROM {{ scores }} JOIN companions l ON l.record_key = left_record JOIN companions r ON r.record_key = right_record
