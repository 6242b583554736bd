{# The query behind --out, --residents or --matrix: from what is stored, or else from this run's rows. #}
{% import "register/store.sql" as store %}
{% import "register/rows.sql" as rows %}
{% import "register/flags.sql" as flags %}
{% set of_year = "(SELECT * FROM %%s WHERE load_year = %d)" % register.year %}
{% set history = of_year % store.history if published else "(%s)" % rows.new_history(register) %}
{% if what == "entities" %}
SELECT k.source_name AS source, k.record_id AS id, h.entity
FROM {{ store.keys }} k
JOIN (
{% if built %}
    SELECT rn AS record_no, entity FROM {{ store.t("owner") }} WHERE src > 0
{% else %}
    SELECT record_no, entity FROM {{ history }} h WHERE present = 1
{% endif %}
) h ON h.record_no = k.record_no
{{ "ORDER BY h.entity, k.source_name, k.record_id" if in_order }}
{% elif what == "residents" %}
SELECT entity, decided_by{% for name in register.attributes %}, {{ name | quoted }}, {{ name }}_source{% endfor %}

FROM ({{ rows.population(register, of_year % store.people if published else "(%s)" % rows.new_people(register)) }}) p
WHERE resident = 1
{{ "ORDER BY entity" if in_order }}
{% else %}
{% set earlier = {} %}
{% for year in years if year < register.year %}
{% for member in register.members %}
{% set _ = earlier.update({"in_%s_%d" % (member.name, year): (member.name, year)}) %}
{% endfor %}
{% endfor %}
SELECT m.entity
{% for member in register.members %}
    , m.{{ member.name }}_id, m.new_{{ member.name }}
{% for name, (source, _) in earlier.items() if source == member.name %}
    , COALESCE(e.{{ name }}, 0) AS {{ name }}
{% endfor %}
    , m.in_{{ member.name }} AS in_{{ member.name }}{{ "_%d" % register.year if register.year }}
{% endfor %}
FROM (
    SELECT h.entity
{{ rows.matrix_columns(register) }}
    FROM {{ history }} h JOIN {{ store.keys }} k ON k.record_no = h.record_no GROUP BY h.entity
) m
{% if earlier %}
LEFT JOIN {{ flags.by_year(register, earlier, history, "(SELECT * FROM %s WHERE load_year <= %d)" % (store.events, register.year)) }} e ON e.entity = m.entity
{% endif %}
{{ "ORDER BY m.entity" if in_order }}
{% endif %}
