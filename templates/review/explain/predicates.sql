{% from "match/blocks/_meeting.sql" import agrees, look_ups %}
-- For each predicate of each pass: 1 if it holds, 0 if it fails, and null if a value is missing.
SELECT
{% for pass in passes %}
{% for each in pass.predicates %}
{% set holds = agrees(pair, each, ("l.", "r.")) %}
    CASE WHEN l.{{ each.attribute }}_code + r.{{ each.attribute }}_code IS NULL THEN NULL WHEN {{ holds }} THEN 1
        {% if each.key and each.key.many %}ELSE{% else %}WHEN NOT ({{ holds }}) THEN{% endif %} 0 END AS pass_{{ pass.number }}_{{ loop.index }},
{% endfor %}
{% endfor %}
FROM {{ keys }} k JOIN {{ pair.left.records }} l ON l.record_key = k.left_record JOIN {{ pair.right.records }} r ON r.record_key = k.right_record
{{ look_ups(pair, passes, ("l.", "r.")) }}
