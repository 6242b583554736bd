{% macro same(one, other) %}{{ one }}.left_label = {{ other }}.left_label AND {{ one }}.right_label = {{ other }}.right_label{% endmacro %}
-- The evidence for each two entities. A shared identifier or last year's link adds to it; clashing identifiers, and each
-- source that would hold the person twice, take from it.
SELECT c.left_label, c.right_label, left_record, right_record, vouched, one_kind, other_kind, left_role, right_role, copies,
{% if whole %}
    s.weight AS plain_weight,
    s.weight - {{ clash }} * w.identifiers_clash + {{ bonus }} * vouched - {{ unusual }} * doubles{% for name in register.grouped %} + COALESCE({{ name }}_shift.shift, 0){% endfor %} AS weight
FROM {{ own("couples") }} c
JOIN {{ own("whole_weights") }} s ON {{ same("s", "c") }}
JOIN {{ own("wholes") }} w ON {{ same("w", "c") }}
JOIN {{ own("obstacles") }} o ON {{ same("o", "c") }}
{% for name in register.grouped %}
{% for side in ("left", "right") %}
JOIN {{ register.pair.values(name) }} {{ side[0] }}_{{ name }} ON {{ side[0] }}_{{ name }}.code = COALESCE(w.{{ side }}_{{ name }}_code, 0)
{% endfor %}
LEFT JOIN {{ own("shifts") }} {{ name }}_shift ON {{ name }}_shift.attribute_no = {{ loop.index }} AND {{ name }}_shift.kind = c.right_kind AND {{ name }}_shift.model_no = c.model_no
    AND {{ name }}_shift.group_no = l_{{ name }}.segment AND {{ name }}_shift.group_no = r_{{ name }}.segment
{% endfor %}
WHERE COALESCE(o.obstacle, 'unlike') = 'unlike'
{% else %}
    weight AS plain_weight, weight + {{ bonus }} * vouched - {{ unusual }} * doubles AS weight
FROM {{ own("contenders") }} c
{% endif %}
