-- Parts of an entity that no stored link joins, such as those of an office's own matrix, are one at every threshold.
{% for one, other in (("p.node", "u.head"), ("u.head", "p.node")) %}
{{ "UNION ALL " if not loop.first }}SELECT {{ one }}, {{ other }}, {{ top }}, 1
FROM {{ parts }} p JOIN {{ tmp("unsettled") }} u ON u.node = p.node WHERE p.part = p.node AND p.node <> u.head
{% endfor %}
