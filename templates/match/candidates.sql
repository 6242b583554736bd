{% from "match/blocks/_meeting.sql" import meeting %}
{% macro record_pair() %}
l.record_key AS left_record, r.record_key AS right_record, l.segment AS left_segment, r.segment AS right_segment,
{%- for name in pair.compared %} l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code{{ "," if not loop.last }}{% endfor %}
{% endmacro %}
-- The pairs that meet in each pass. They are scored as they are built, and never stored.
{% if screened %}
-- A pair with a record that has a near-certain partner must agree on nearly as many attributes as that partner does.
{% endif %}
WITH met AS (
{% for pass in blocks.passes %}
    -- Pass {{ pass.number }}: {{ pass }}
{% if loop.first %}
    SELECT {{ record_pair() | trim }}, {{ pass.number }} AS pass_no{{ ", GREATEST(l.least_agreements, r.least_agreements) AS least_agreements" if screened }}
{% else %}
    UNION ALL SELECT l.record_key, r.record_key, l.segment, r.segment{% for name in pair.compared %}, l.{{ name }}_code, r.{{ name }}_code{% endfor %}, {{ pass.number }}{{ ", GREATEST(l.least_agreements, r.least_agreements)" if screened }}
{% endif %}
    FROM {{ meeting(blocks, pass) | indent }}
{% endfor %}
)
SELECT left_record, right_record, CAST(pass_no AS {{ types.small }}) AS pass_no, left_segment, right_segment{% for name in pair.compared %}, left_{{ name }}_code, right_{{ name }}_code{% endfor +%}
FROM met
{% if screened %}
WHERE least_agreements <= {% for name in pair.compared %}{{ " + " if not loop.first }}CASE WHEN left_{{ name }}_code = right_{{ name }}_code THEN 1 ELSE 0 END{% endfor +%}
{% endif %}
