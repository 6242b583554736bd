{# Views are made first, since that cannot be undone on every engine. Then the year switches at once. #}
{% import "register/store.sql" as store %}
{% import "register/rows.sql" as rows %}
{% import "register/merge.sql" as merge %}
{% set t, year = store.t, register.year %}
{% set named = "%s h JOIN %s k ON k.record_no = h.record_no" % (store.history, store.keys) %}

{% call db.view(kept("register_records")) %}
SELECT h.load_year, h.source_name, k.record_id, h.entity, h.since
{% for name in register.attributes %}
    , v_{{ name }}.val AS {{ name | quoted }}
{% endfor %}
FROM {{ named }}
JOIN {{ store.versions }} s ON s.record_no = h.record_no AND s.version_no = h.version_no
{{ rows.decoded(register, "s") }}
WHERE h.present = 1
{% endcall %}
{% call db.view(kept("register_matrix")) %}
SELECT h.load_year, h.entity
{{ rows.matrix_columns(register) }}
FROM {{ named }} GROUP BY h.load_year, h.entity
{% endcall %}
{% call db.view(kept("register_population")) %}{{ rows.population(register, store.people) }}{% endcall %}
{% call db.view(kept("register_residents")) %}
{{ rows.population(register, store.people) }}
WHERE p.resident = 1
{% endcall %}
{% call db.view(kept("register_events")) %}
SELECT e.load_year, e.event, e.entity, e.successor, k.source_name, k.record_id
FROM {{ store.events }} e LEFT JOIN {{ store.keys }} k ON k.record_no = e.record_no
{% endcall %}
{% call db.view(kept("register_aside")) %}
SELECT x.load_year, a.source_name AS left_source, a.record_id AS left_id, b.source_name AS right_source, b.record_id AS right_id,
    x.method, x.reason, x.probability
FROM {{ store.aside }} x JOIN {{ store.keys }} a ON a.record_no = x.left_no JOIN {{ store.keys }} b ON b.record_no = x.right_no
{% endcall %}

{# A year that is loaded again weighs only what changed, so its other rows stay unless they are settled. #}
{% call db.create(t("settled_since")) %}
SELECT x.left_no, x.right_no, x.reason FROM {{ store.aside }} x
JOIN {{ t("owner") }} a ON a.rn = x.left_no
JOIN {{ t("owner") }} b ON b.rn = x.right_no
LEFT JOIN {{ t("heeded") }} v ON v.l = LEAST(x.left_no, x.right_no) AND v.r = GREATEST(x.left_no, x.right_no) AND v.lapsed = 0
WHERE x.load_year = {{ year }} AND (a.entity = b.entity OR x.reason = 'review' AND v.verdict = 'non_match')
{% endcall %}

{% call db.together() %}
{% for table in (store.loads, store.history, store.people) %}
{{ db.remove(table, "load_year = %d" % year) }}
{% endfor %}
{% call db.insert(store.loads) %}SELECT {{ year }}, {{ store.format }}, MAX(entity) FROM {{ t("last") }}{% endcall %}
{% call db.insert(store.history, "every record's entity") %}{{ rows.new_history(register) }}{% endcall %}
{% call db.insert(store.versions, "new and changed records", ["record_no", "version_no", "load_year"] + register.codes) %}
SELECT rn, version_no, {{ year }}, {{ register.codes | join(", ") }} FROM {{ t("rec") }} WHERE revised = 1
{% endcall %}
{% set fused = ["load_year", "entity", "resident", "decided_by"] %}
{% for name in register.attributes %}
{% set _ = fused.extend(["c_" ~ name, "t_" ~ name, "s_" ~ name]) %}
{% endfor %}
{% call db.insert(store.people, "the register", fused) %}{{ rows.new_people(register) }}{% endcall %}
{% call db.insert(store.events) %}SELECT {{ year }}, event, entity, successor, record_no FROM {{ t("events") }}{% endcall %}
{{ db.remove(store.aside, "load_year = %d AND (left_no, right_no, reason) IN (SELECT left_no, right_no, reason FROM %s)" % (year, t("settled_since"))) }}
{% call db.insert(store.aside) %}
SELECT {{ year }}, l, r, {{ merge.method_name(register) }}, reason, FLOOR(1000000 / (1 + EXP(-logit * {{ db.real(0.001) }})) + 0.5) / 1000000
FROM {{ t("unmade") }} u
WHERE NOT EXISTS (SELECT 1 FROM {{ store.aside }} x
    WHERE x.load_year = {{ year }} AND x.reason = u.reason
        AND LEAST(x.left_no, x.right_no) = LEAST(u.l, u.r) AND GREATEST(x.left_no, x.right_no) = GREATEST(u.l, u.r))
{% endcall %}
{{ db.remove(store.heeded, "1 = 1") }}
{% call db.insert(store.heeded) %}SELECT verdict_id, l, r, lapsed FROM {{ t("heeded") }}{% endcall %}
{% call db.insert(kept("sqlmpi_metrics")) %}
SELECT r.run, m.subject, m.stage, m.item, m.measure, m.amount FROM {{ tmp("run") }} r CROSS JOIN {{ tmp("metrics") }} m
WHERE m.subject = 'register'
{% endcall %}
{% endcall %}
