{% from "register/_candidate.sql" import codes, model_no %}
{% from "match/blocks/stream/_meeting.sql" import meeting %}
{% set allowed %}{{ db.bit_and("l.barred", "r.sources") }} = 0 AND l.label <> r.label{% endset %}
-- The candidates: records that share a block, of entities that could be one.
WITH met AS (
{% for pass in stream.passes %}
    {{ "UNION ALL " if not loop.first }}SELECT l.record_key AS left_record, r.record_key AS right_record, l.source_bit + r.source_bit AS sources, {{ codes(register, loop.first) }}
    FROM {{ meeting(stream, pass, allowed) | indent }}
{% endfor %}
)
SELECT left_record, right_record, 0 AS left_label, 0 AS right_label, {{ model_no(scorers, "sources") }} AS model_no{% for name in register.pair.compared %}, left_{{ name }}_code, right_{{ name }}_code{% endfor +%}
FROM met
