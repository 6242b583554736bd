-- Each pair that the labels name. One that they call both a match and not a match is not one.
WITH answered AS (
{% if pair.dedupe %}
    SELECT LEAST(left_id, right_id) AS left_id, GREATEST(left_id, right_id) AS right_id,
{% else %}
    SELECT left_id, right_id,
{% endif %}
{% if "match" in labels.columns %}
        CASE WHEN UPPER(answer) IN ({{ yes | map("literal") | join(", ") }}) THEN 1 ELSE 0 END AS is_match
{% else %}
        1 AS is_match
{% endif %}
    FROM {{ tmp("label", "rows") }}
    WHERE {{ labels.plain_columns | listed(after=" IS NOT NULL", by=" AND ") }}{{ " AND left_id <> right_id" if pair.dedupe }}
)
SELECT left_id, right_id, MIN(is_match) AS is_match, MAX(is_match) - MIN(is_match) AS contradicted
FROM answered
GROUP BY left_id, right_id
