-- Follow each record through the rounds to its cluster.
WITH placed AS (
    SELECT nodes.record_key, nodes.node, COALESCE({{ range(moves | length, 0, -1) | listed("round_", ".target") }}, nodes.node) AS root
    FROM {{ nodes }} nodes
{% for table in moves %}
    LEFT JOIN {{ table }} round_{{ loop.index }} ON round_{{ loop.index }}.node = {% if loop.first %}nodes.node{% else %}COALESCE({{ range(loop.index0, 0, -1) | listed("round_", ".target") }}, nodes.node){% endif %}

{% endfor %}
)
SELECT record_key, node, root, COUNT(*) OVER (PARTITION BY root) AS records FROM placed
