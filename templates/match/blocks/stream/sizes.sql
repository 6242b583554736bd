{% from "match/blocks/stream/_meeting.sql" import block, passing %}
-- The blocks that have more than one record in the sample.
{% for pass in stream.passes %}
{{ "UNION ALL " if not loop.first }}SELECT {{ pass.number }} AS pass_no, {{ block(pass) }} AS block_key, COUNT(*) AS sampled FROM {{ passing(stream, pass) }} GROUP BY {{ block(pass) }} HAVING COUNT(*) > 1
{% endfor %}
