{% from "match/blocks/_meeting.sql" import look_ups, holds %}
{% from "monitor/_sample.sql" import least_draw %}
-- A sample of the links, as candidates. `pass_no` is the strict pass if it reaches them. Known links needed no pass.
SELECT x.left_record, x.right_record, 0 AS left_segment, 0 AS right_segment,
    CASE WHEN x.logit IS NOT NULL THEN 0 WHEN x.method IN ('identifier', 'label') THEN 1 ELSE -1 END AS known,
    {{ strict.number }} * {{ holds(pair, strict, ("l.", "r.")) | indent }} AS pass_no,
    {%+ for name in pair.compared %}l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code,{{ " " }}{% endfor +%}
{% if pair.dedupe %}
FROM {{ tmp(pair.name, "result") }} x
JOIN {{ pair.left.records }} l ON l.record_key = x.left_record JOIN {{ pair.right.records }} r ON r.record_key = x.right_record
{{ look_ups(pair, [strict], ("l.", "r.")) }}
WHERE x.status = 'link' AND MOD(l.draw + r.draw, 1000000) >= {{ least_draw(pair, sample, "links") }}
{% else %}
FROM {{ pair.right.records }} r JOIN ({{ tmp(pair.name, "result") }} x JOIN (
    SELECT * FROM {{ pair.left.records }} WHERE draw >= {{ least_draw(pair, sample, "links, left_records / 4") }}
) l ON l.record_key = x.left_record AND x.status = 'link') ON r.record_key = x.right_record
{{ look_ups(pair, [strict], ("l.", "r.")) }}
{% endif %}
