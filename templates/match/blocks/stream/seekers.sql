{% from "match/blocks/stream/_meeting.sql" import block, passing %}
-- Each of them in each of its blocks, with the size of the block in the sample.
WITH blocks AS (
{% for pass in stream.passes %}
    {{ "UNION ALL " if not loop.first }}SELECT CAST({{ pass.number }} AS {{ types.small }}) AS pass_no, {{ block(pass) }} AS block_key, r.* FROM {{ passing(stream, pass) }}
{% endfor %}
)
SELECT b.pass_no, b.block_key, record_key, {{ kept | reject("eq", "held") | listed }}, {{ stream.pair.compared | listed(after="_code") }},
    COALESCE(s.sampled, 0) AS sampled{% if stream.screened %}, CAST(b.held + (SELECT FLOOR(singling_out / 100) FROM {{ limits }}) - {{ shortfall }} - CASE WHEN s.sampled IS NULL THEN {{ lenience }} ELSE 0 END AS {{ types.int }}) AS needed{% endif +%}
FROM blocks b LEFT JOIN {{ stream.table("sizes") }} s ON s.pass_no = b.pass_no AND s.block_key = b.block_key
WHERE b.block_key IS NOT NULL
