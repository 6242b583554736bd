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
    SELECT side || '_rates ' || topic AS breakdown, linked, COALESCE(SUBSTR(CASE WHEN val IS NULL THEN NULL
{% for each in every if each.key %}
        WHEN topic = '{{ each.text }}' THEN {{ each.key.key("val", each.number) | indent(12) }}
{% endfor %}
{% for length, alike in every | rejectattr("key") | selectattr("number") | groupby("number") %}
        WHEN topic IN ({{ alike | map(attribute="text") | map("literal") | join(", ") }}) THEN SUBSTR(val, 1, {{ length }})
{% endfor %}
{% for each in every if each.is_date %}
{% set age %}load_year - CAST(SUBSTR(val, 1, 4) AS {{ types.int }}){% endset %}
        WHEN topic = '{{ each.text }}' THEN CASE WHEN NOT {{ db.matches("val", "^[12][0-9]{3}") }} THEN NULL
{% if sides | rejectattr("0.source.year") | first is defined %}
            WHEN load_year = 0 THEN SUBSTR(val, 1, 3) || '0s'
{% endif %}
            WHEN {{ age }} < 10 THEN '0 to 9 years old' WHEN {{ age }} > 89 THEN '90 years or older'
            ELSE REPLACE('#0 to #9 years old', '#', SUBSTR('12345678', {{ db.div(age, 10) }}, 1)) END
{% endfor %}
        ELSE val END, 1, 60), '(missing)') AS name
    FROM coded c LEFT JOIN {{ tmp("dictionary") }} d ON d.code = c.code AND attribute = {{ db.piece("topic", ".", 1) if every | selectattr("key") | first is defined else "topic" }}
),
counted AS (SELECT breakdown, name, COUNT(*) AS members, COUNT(linked) AS linked FROM named GROUP BY breakdown, name),
{{ pooled("counted", smallest, also=["linked"], most=60, pool="(small groups)") }},
{{ bounded("linked", smallest) }}
SELECT '{{ pair.name }}', SUBSTR(breakdown, 1, INSTR(breakdown, ' ') - 1), SUBSTR(breakdown, INSTR(breakdown, ' ') + 1) || ': ' || name, measure, CASE measure WHEN 'records' THEN members WHEN 'linked_least' THEN linked_least ELSE linked_most END
FROM bounded CROSS JOIN {{ db.texts(["records", "linked_least", "linked_most"], "measure") }} m
