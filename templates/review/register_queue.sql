{# The doubtful pairs of the register's latest year, or of `year`, with both records' `attributes`. #}
{% import "register/store.sql" as store %}

{% call db.query("queue", "register: the doubtful pairs") %}
SELECT x.left_source, x.left_id, x.right_source, x.right_id, x.probability
{% for name in attributes %}
    , l.{{ name | quoted }} AS l_{{ loop.index }}, r.{{ name | quoted }} AS r_{{ loop.index }}
{% endfor %}
FROM {{ kept("register_aside") }} x
JOIN {{ kept("register_records") }} l ON l.load_year = x.load_year AND l.source_name = x.left_source AND l.record_id = x.left_id
JOIN {{ kept("register_records") }} r ON r.load_year = x.load_year AND r.source_name = x.right_source AND r.record_id = x.right_id
WHERE x.load_year = {{ year or store.latest }} AND x.reason = 'review'
{% endcall %}
