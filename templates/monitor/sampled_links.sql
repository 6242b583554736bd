{% from "match/blocks/_meeting.sql" import look_ups, holds %}
{% set least_draw %}(SELECT least_link_draw FROM {{ tmp(pair.name, "totals") }}){% endset %}
-- A sample of the links, with both records' codes. The known ones were made without blocking.
WITH sampled AS (
    SELECT x.left_record, x.right_record, CAST(CASE WHEN x.logit IS NOT NULL THEN 'model'
        WHEN x.method IN ('identifier', 'label') THEN 'known' ELSE 'other' END AS {{ types.label }}) AS origin,
        {%+ for name in pair.compared %}l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code,{{ " " }}{% endfor +%}
{% if pair.dedupe %}
    FROM {{ tmp(pair.name, "result") }} x
    JOIN {{ pair.left.records }} l ON l.record_key = x.left_record JOIN {{ pair.right.records }} r ON r.record_key = x.right_record
    WHERE x.status = 'link' AND MOD(l.draw + r.draw, 1000000) >= {{ least_draw }}
{% else %}
    FROM {{ pair.right.records }} r JOIN ({{ tmp(pair.name, "result") }} x
        JOIN (SELECT * FROM {{ pair.left.records }} WHERE draw >= {{ least_draw }}) l
        ON l.record_key = x.left_record AND x.status = 'link') ON r.record_key = x.right_record
{% endif %}
)
SELECT s.*, {{ holds(pair, strict, ("left_", "right_")) | indent }} AS in_strict_pass
FROM sampled s
{{ look_ups(pair, [strict], ("left_", "right_")) }}
