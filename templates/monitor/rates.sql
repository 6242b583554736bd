{% from "monitor/_cells.sql" import pooled, bounded %}
{% from "monitor/_sample.sql" import least_draw %}
-- Link rates by group, in a sample of each side. No small count is stored, and none follows from the totals.
WITH {% for side, breakdowns in sides %}
{{ side.name }}_sample AS (SELECT * FROM {{ side.records }} WHERE draw >= {{ least_draw(pair, sample, side.name ~ "_records") }}{% if side.flag %} AND {{ side.flag }} = 1{% endif %}),
{{ side.name }}_linked AS ({% for end in (pair.sides if pair.dedupe else [side]) %}{{ " UNION " if not loop.first }}SELECT DISTINCT record_key AS linked FROM {{ tmp(pair.name, "result") }} JOIN {{ side.name }}_sample ON record_key = {{ end.column }} AND status = 'link'{% endfor %}),
{% endfor %}
coded (side, load_year, topic, linked, code) AS (
{% for side, breakdowns in sides %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ side.name }}', {{ side.source.year }}, topic, linked, CASE topic{% for each in breakdowns %} WHEN '{{ each.text }}' THEN {{ each.attribute }}_code{% endfor %} END
    FROM {{ side.name }}_sample LEFT JOIN {{ side.name }}_linked ON linked = record_key CROSS JOIN {{ db.texts(breakdowns | map(attribute="text") | list, "topic") }} t
{% endfor %}
),
named AS (
    SELECT side || '_rates ' || topic AS breakdown, linked, COALESCE(SUBSTR(CASE topic
{% for each in every %}
{% if each.key %}
        WHEN '{{ each.text }}' THEN CASE WHEN val IS NOT NULL THEN {{ each.key.key("val", each.number) | indent(12) }} END
{% elif each.is_date %}
{% set decades %}FLOOR(GREATEST(load_year - CAST(SUBSTR(val, 1, 4) AS {{ types.int }}), 0) / 10){% endset %}
        WHEN '{{ each.text }}' THEN CASE WHEN {{ db.matches("val", "^[12][0-9]{3}") }} THEN CASE WHEN load_year = 0 THEN SUBSTR(val, 1, 3) || '0s'
            ELSE CASE {{ decades }}{% for age in range(0, 90, 10) %} WHEN {{ loop.index0 }} THEN '{{ age }} to {{ age + 9 }} years old'{% endfor %} ELSE '90 years or older' END END END
{% elif each.number %}
        WHEN '{{ each.text }}' THEN SUBSTR(val, 1, {{ each.number }})
{% endif %}
{% endfor %}
        WHEN '-' THEN NULL ELSE val END, 1, 60), '(missing)') AS name
    FROM coded c LEFT JOIN {{ tmp("dictionary") }} d ON d.code = c.code AND attribute = {{ db.piece("topic", ".", 1) if every | selectattr("key") | first is defined else "topic" }}
),
counted AS (SELECT breakdown, name, COUNT(*) AS members, COUNT(linked) AS linked FROM named GROUP BY breakdown, name),
{{ pooled("counted", smallest, also=["linked"], most=60, pool="(small groups)") }},
{{ bounded("linked", smallest) }}
SELECT '{{ pair.name }}', SUBSTR(breakdown, 1, INSTR(breakdown, ' ') - 1), SUBSTR(breakdown, INSTR(breakdown, ' ') + 1) || ': ' || name,
    measure, CASE measure WHEN 'records' THEN members WHEN 'linked_least' THEN linked_least ELSE linked_most END
FROM bounded CROSS JOIN {{ db.texts(["records", "linked_least", "linked_most"], "measure") }} m
