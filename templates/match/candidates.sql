{% from "match/blocks/_meeting.sql" import meeting %}
{% macro pairs() %}
{% for pass in blocks.passes %}
-- Pass {{ pass.number }}: {{ pass }}
{% if loop.first %}
SELECT l.record_key AS left_record, r.record_key AS right_record, {{ pass.number }} AS pass_no, l.segment AS left_segment, r.segment AS right_segment
    {%- for name in pair.compared %}, l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code{% endfor %}{{ ", GREATEST(l.bar, r.bar) AS bar" if screened }}
{% else %}
UNION ALL SELECT l.record_key, r.record_key, {{ pass.number }}, l.segment, r.segment{% for name in pair.compared %}, l.{{ name }}_code, r.{{ name }}_code{% endfor %}{{ ", GREATEST(l.bar, r.bar)" if screened }}
{% endif %}
FROM {{ meeting(blocks, pass) }}
{% endfor %}
{% endmacro %}
{% if screened %}
-- The candidates of the loose passes, if their equal attributes reach the bar of both records.
WITH met AS (
    {{ pairs() | indent }}
)
SELECT * FROM met WHERE bar <= {% for name in pair.compared %}{{ " + " if not loop.first }}CASE left_{{ name }}_code WHEN right_{{ name }}_code THEN 1 ELSE 0 END{% endfor +%}
{% else %}
-- Candidates are scored as they are built, and never stored.
{{ pairs() }}
{% endif %}
