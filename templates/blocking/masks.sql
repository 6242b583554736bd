{# Part of counts.sql: the predicates that each trial pair satisfies, counted. #}
{% for group in catalogue.attributes if group.many %}
{% set name = group.name %}
{% set _ = made.append("m_" ~ name) %}
{% call db.create("%s_m_%s" % (at, name)) %}
SELECT {{ db.in_order }}p.l, p.r, SUM(DISTINCT a.flag) AS flags
FROM (SELECT DISTINCT l_{{ name }} AS l, r_{{ name }} AS r FROM {{ at }}_trials) p
JOIN {{ at }}_i_{{ name }} a ON a.code = p.l
JOIN {{ at }}_i_{{ name }} z ON z.code = p.r AND z.k = a.k
GROUP BY p.l, p.r
{% endcall %}
{% endfor %}

{% set masks = pair.compared | map("each_as", "m_%s") | join(", ") %}
{% set order = pair.compared | list %}
{% call db.query(P ~ "_blocking_masks", "%s: count predicate masks" % P) %}
SELECT part, {{ masks }}, COUNT(*) AS n FROM (
    SELECT t.part
{% for group in catalogue.attributes %}
{% set n = loop.index %}
{% set terms %}
CASE WHEN t.l_{{ group.name }} = t.r_{{ group.name }} THEN 1 ELSE 0 END
{% for test in group.keyed %}
{% if test.other %}
{% set o = order.index(test.other) + 1 %}
+ CASE WHEN l{{ n }}.h + l{{ o }}.h = r{{ n }}.h + r{{ o }}.h THEN {{ test.bit }} ELSE 0 END
{% elif test.key %}
+ CASE WHEN l{{ n }}.k{{ test.bit }} = r{{ n }}.k{{ test.bit }} THEN {{ test.bit }} ELSE 0 END
{% endif %}
{% endfor %}
{{ "+ COALESCE(m%d.flags, 0)" % n if group.many }}
{% endset %}
        , {{ db.cast(terms | trim | indent(12), "int") }} AS m_{{ group.name }}
{% endfor %}
    FROM {{ at }}_trials t
{% for group in catalogue.attributes %}
{% set n = loop.index %}
{% for side in "lr" if group.keyed %}
    LEFT JOIN {{ at }}_v_{{ group.name }} {{ side }}{{ n }} ON {{ side }}{{ n }}.code = t.{{ side }}_{{ group.name }}
{% endfor %}
{% if group.many %}
    LEFT JOIN {{ at }}_m_{{ group.name }} m{{ n }} ON m{{ n }}.l = t.l_{{ group.name }} AND m{{ n }}.r = t.r_{{ group.name }}
{% endif %}
{% endfor %}
) masked
GROUP BY part, {{ masks }}
{% endcall %}
