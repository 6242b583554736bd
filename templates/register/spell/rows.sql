{% from "normalise/_identifier.sql" import written, cleaned, genuine %}
-- The records of {{ member.name }} as it spelt them. What equals the id or the clean value is not kept again.
WITH keyed AS (
    SELECT {{ db.apart }}n.record_no, i.id AS record_id{% for lookup in spelling.lookups %}, {{ db.spelling(lookup.columns) }} AS {{ lookup.key }}{% endfor %}
{%- for each in spelling.identifiers %}, {{ written(each) }} AS {{ each.name }}_text{% if each.inputs != ("id",) %}, {{ each.sole_column or written(each) }} AS {{ each.name }}_written{% endif %}{% endfor +%}
    FROM {{ tmp(member.name, "input") }} i JOIN {{ own("numbers", member.name) }} n ON n.id_key = {{ db.record_key("id") }}
),
cleaned AS (SELECT {{ db.apart }}k.*{% for each in spelling.identifiers %}, {{ cleaned(each.name) | indent }}{% endfor %} FROM keyed k)
SELECT record_no{% for each in spelling.attributes %}, as_{{ each.name }}.text AS w_{{ each.name }}{% endfor %},
{% for each in spelling.identifiers %}
{% set value %}{{ each.name }}_value{% endset %}
    {%+ if each.inputs == ("id",) %}{{ db.cast("NULL", "text") }}{% else %}NULLIF({{ each.name }}_written, COALESCE({{ value }}, ' ')){% endif %} AS w_{{ each.name }}, CASE WHEN {% if each.inputs == ("id",) %}{{ value }} <> record_id AND {% endif %}({{ genuine(value, each.attribute) }}) THEN {{ value }} END AS i_{{ each.name }},
{% endfor %}
FROM cleaned
{% for lookup in spelling.lookups %}
{% for each in lookup.readings if each in spelling.attributes %}
LEFT JOIN (SELECT * FROM {{ own("unclean") }} WHERE source = '{{ member.name }}' AND attribute = '{{ each.name }}') as_{{ each.name }} ON as_{{ each.name }}.spelling = {{ lookup.key }}
{% endfor %}
{% endfor %}
