-- The links that hold the year's entities together, with each record as SOURCE:ID.
SELECT k.left_source || ':' || k.left_id AS left_id, k.right_source || ':' || k.right_id AS right_id, COALESCE(k.probability, 1) AS probability, k.method, 0 AS pass_no, 'link' AS status
FROM {{ kept("register_links") }} k
{% for side in ("left", "right") %}
JOIN {{ kept("register_records") }} {{ side[0] }} ON {{ side[0] }}.load_year = {{ year }} AND {{ side[0] }}.source_name = k.{{ side }}_source AND {{ side[0] }}.record_id = k.{{ side }}_id
{% endfor %}
WHERE k.load_year <= {{ year }} AND l.entity = r.entity
