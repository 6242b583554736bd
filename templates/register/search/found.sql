{% from "match/blocks/stream/_meeting.sql" import meeting %}
{% set allowed %}{{ db.bit_and("l.barred", "r.sources") }} = 0 AND l.label <> r.label{% endset %}
-- The records that share a block, of entities that could be one. Few are left, and many have met in several passes.
{% for pass in stream.passes %}
{{ "UNION ALL " if not loop.first }}SELECT LEAST(l.record_key, r.record_key) AS left_record, GREATEST(l.record_key, r.record_key) AS right_record FROM {{ meeting(stream, pass, allowed) }}
{% endfor %}
