-- The pairs of all other records are left to compete.
SELECT * FROM ({{ tables | listed("SELECT * FROM ", by=" UNION ALL ") }}) p
WHERE (pass_no <> {{ strict.number }} OR weight < (SELECT certain_weight FROM {{ tmp(pair.name, "limits") }})
{%- for side in pair.exclusive %} OR {{ side.column }} IN (SELECT record_key FROM {{ tmp(pair.name, "rivalled") }} WHERE side = {{ side.number }}){% endfor %})
{% for side in pair.exclusive %}
    AND NOT EXISTS (SELECT 1 FROM {{ tmp(pair.name, "settled") }} s WHERE s.{{ side.column }} = p.{{ side.column }})
{% endfor %}
