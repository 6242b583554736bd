-- A sample of the links, with both records' codes. Those of `origin` known were made without blocking.
SELECT x.left_record, x.right_record,
    CASE WHEN x.logit IS NOT NULL THEN 'model' WHEN x.method IN ('identifier', 'label') THEN 'known' ELSE 'other' END AS origin,
{% for side in pair.sides %}
    {% for name in pair.compared %}{{ side.alias }}.{{ name }}_code AS {{ side.name }}_{{ name }}_code,{{ " " if not loop.last }}{% endfor +%}
{% endfor %}
FROM {{ tmp(pair.name, "result") }} x
{% if pair.dedupe %}
JOIN {{ pair.left.records }} l ON l.record_key = x.left_record
JOIN {{ pair.right.records }} r ON r.record_key = x.right_record
WHERE x.status = 'link' AND MOD(l.draw + r.draw, 1000000) >= (SELECT least_link_draw FROM {{ tmp(pair.name, "totals") }})
{% else %}
JOIN (SELECT * FROM {{ pair.left.records }} WHERE draw >= (SELECT least_link_draw FROM {{ tmp(pair.name, "totals") }})) l ON l.record_key = x.left_record AND x.status = 'link'
JOIN {{ pair.right.records }} r ON r.record_key = x.right_record
{% endif %}
