{% from "match/blocks/_meeting.sql" import meeting %}
-- Each candidate once, under the first pass that makes it.
{% for pass in blocks.passes %}
{{ "UNION ALL " if not loop.first }}SELECT l.record_key AS left_record, r.record_key AS right_record, {{ pass.number }} AS pass_no FROM {{ meeting(blocks, pass) }}
{% endfor %}
