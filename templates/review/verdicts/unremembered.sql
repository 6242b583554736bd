-- The verdicts on these sources for which a record's values are not kept.
{% for side in ("left", "right") %}
{{ "UNION " if not loop.first }}SELECT * FROM {{ kept("sqlmpi_verdicts") }} v
WHERE verdict IN ('match', 'non_match') AND left_source IN ({{ sources | listed("'", "'") }}) AND right_source IN ({{ sources | listed("'", "'") }})
    AND NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_judged") }} j WHERE j.verdict_id = v.verdict_id AND j.source_name = v.{{ side }}_source)
{% endfor %}
