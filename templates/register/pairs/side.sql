{% from "register/_sources.sql" import holds %}
-- The {{ member.name }} records that {{ pair.name }} has still to place.
SELECT CAST(s.record_key AS {{ types.key }}) AS record_key, draw, {{ pair.compared | listed(after="_code") }}{% if side.flag %}, {{ side.flag }}{% endif +%}
FROM {{ own("records") }} s JOIN {{ own("members") }} m ON m.record_key = s.record_key
WHERE s.source_no = {{ member.number }}{% if taken_by %} AND NOT {{ holds("m.sources", taken_by.bit) }}{% endif %}
