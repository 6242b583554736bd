{% from "register/_earlier.sql" import earlier %}
{% from "register/_views.sql" import matrix_columns %}
-- Every entity ever seen, with its ids and the years in which each source held it.
WITH of_the_year AS (SELECT * FROM {{ history }} WHERE load_year = {{ register.year }}),
{% if flags %}
reissues AS (SELECT record_no, load_year FROM {{ stored("events") }} WHERE event = 'reissue' AND load_year <= {{ register.year }}),
earlier_years AS (
    {{ earlier(register, stored, flags, "of_the_year", "reissues") | indent }}
),
{% endif %}
entities AS (
    SELECT h.entity,
    {{ matrix_columns(register) | indent }}
    FROM of_the_year h JOIN {{ stored("keys") }} k ON k.record_no = h.record_no GROUP BY h.entity
)
SELECT m.entity,
{% for member in register.members %}
    m.{{ member.name }}_id, m.new_{{ member.name }}, {% for name, (source, _) in flags.items() if source == member.name %}COALESCE(e.{{ name }}, 0) AS {{ name }}, {% endfor %}m.in_{{ member.name }} AS in_{{ member.name }}{% if register.year %}_{{ register.year }}{% endif %},
{% endfor %}
FROM entities m{{ " LEFT JOIN earlier_years e ON e.entity = m.entity" if flags }}
{{ "ORDER BY m.entity" if in_order }}
