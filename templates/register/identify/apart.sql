-- The pairs that share an identifier and are not yet in one entity.
WITH labelled AS (
    SELECT left_record, right_record, agreements, doubtful,
{% for side in ("left", "right") %}
        CASE WHEN {{ side[0] }}.record_key IS NULL THEN COALESCE(-{{ side }}_carried, {{ side }}_record) ELSE {{ side }}_record END AS {{ side }}_label,
{% endfor %}
    FROM {{ own("identified") }}
    LEFT JOIN {{ own("loosened") }} l ON l.record_key = left_record LEFT JOIN {{ own("loosened") }} r ON r.record_key = right_record
)
SELECT * FROM labelled WHERE left_label <> right_label
