{% macro same(one, other) %}{{ one }}.left_label = {{ other }}.left_label AND {{ one }}.right_label = {{ other }}.right_label{% endmacro %}
-- The evidence for each two entities. A shared identifier or last year's link adds to it; clashing identifiers, and each
-- source that would hold the person twice, take from it.
SELECT c.left_label, c.right_label, left_record, right_record, support, one_kind, other_kind, left_role, right_role, copies,
{% if whole %}
    s.weight AS plain_weight,
    s.weight - {{ clash }} * w.identifiers_clash + {{ bonus }} * SIGN(support) - {{ unusual }} * doubles AS weight
FROM {{ own("couples") }} c
JOIN {{ own("whole_weights") }} s ON {{ same("s", "c") }}
JOIN {{ own("wholes") }} w ON {{ same("w", "c") }}
JOIN {{ own("obstacles") }} o ON {{ same("o", "c") }}
WHERE COALESCE(o.obstacle, 'unlike') = 'unlike'
{% else %}
    weight AS plain_weight, weight + {{ bonus }} * SIGN(support) - {{ unusual }} * doubles AS weight
FROM {{ own("contenders") }} c
{% endif %}
