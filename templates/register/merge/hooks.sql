-- Round {{ round }} of finding connected components: each label gives way to its least neighbour{{ ", and to that one's in turn" if skips }}.
WITH hops_1 AS (SELECT right_label AS label, MIN(left_label) AS root FROM {{ links }} GROUP BY right_label){{ "," if skips }}
{% for skip in range(skips) %}
hops_{{ 2 ** loop.index }} AS (SELECT h.label, COALESCE(onward.root, h.root) AS root FROM hops_{{ 2 ** skip }} h LEFT JOIN hops_{{ 2 ** skip }} onward ON onward.label = h.root){{ "," if not loop.last }}
{% endfor %}
SELECT label, root FROM hops_{{ 2 ** skips }}
