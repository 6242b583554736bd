{% from "match/blocks/stream/_meeting.sql" import meetings %}
{% set allowed %}{{ db.bit_and("barred", "met_sources") }} = 0 AND label <> met_label{% endset %}
-- The records that share a block, of entities that could be one. Few are left, and many have met in several passes.
SELECT LEAST(record_key, met_record_key) AS left_record, GREATEST(record_key, met_record_key) AS right_record
FROM {{ meetings(stream, ["record_key", "label", "sources"], allowed) }}
