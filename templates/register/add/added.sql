{% macro identifiers(row) %}{% for each in spelling.identifiers %}, {% if each.inputs == ("id",) %}COALESCE({{ row }}.i_{{ each.name }}, a.id){% else %}{{ row }}.i_{{ each.name }}{% endif %}{% endfor %}{% endmacro %}
-- They outlast builds. Beside each stands what its source last said of it, whose identifiers an earlier sqlmpi did not keep.
SELECT record_no, '{{ member.name }}', 'given', {{ register.attributes | listed("c_") }}{{ identifiers("a") }} FROM {{ own("arrivals") }} a
UNION ALL SELECT k.record_no, '{{ member.name }}', CASE WHEN k.by_hand IS NULL THEN 'values' ELSE 'filed' END, {{ register.attributes | listed("k.c_") }}{{ identifiers("k") }}
FROM {{ own("arrivals") }} a JOIN {{ own("known") }} k ON k.record_no = a.record_no WHERE k.present = 1 AND k.record_no NOT IN (SELECT record_no FROM {{ own("added_before") }})
