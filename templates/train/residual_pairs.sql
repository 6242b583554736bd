{% from "match/blocks/_meeting.sql" import meeting %}
-- The pairs of sampled residuals that share a small block. Nobody knows which of them are links.
{% for pass in blocks.passes %}
{{ "UNION ALL " if not loop.first }}SELECT l.record_key AS left_record, r.record_key AS right_record, {{ kinds.other }} AS kind, 1 AS stands_for FROM {{ meeting(blocks, pass) }}
{% endfor %}
