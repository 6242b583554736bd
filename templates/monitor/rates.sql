{% from "monitor/_cells.sql" import pooled, bounded %}
-- Link rates by group, in a sample of each side. No small count is stored, and none follows from the totals.
WITH {% for side, breakdowns in sides %}
{{ side.name }}_sample AS (
    SELECT * FROM {{ side.records }} WHERE draw >= (SELECT least_{{ side.name }}_draw FROM {{ tmp(pair.name, "totals") }}){% if side.flag %} AND {{ side.flag }} = 1{% endif +%}
),
{{ side.name }}_linked AS (
{% for end in (pair.sides if pair.dedupe else [side]) %}
    {{ "UNION " if not loop.first }}SELECT DISTINCT record_key FROM {{ tmp(pair.name, "result") }} JOIN {{ side.name }}_sample ON record_key = {{ end.column }} WHERE status = 'link'
{% endfor %}
),
{% endfor %}
coded AS (
{% for side, breakdowns in sides %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ side.name }}' AS side, {{ side.source.year }} AS load_year, grouped_by, k.record_key AS linked_record,
        CASE grouped_by{% for each in breakdowns %} WHEN '{{ each.text }}' THEN {{ each.attribute }}_code{% endfor %} END AS code
    FROM {{ side.name }}_sample s LEFT JOIN {{ side.name }}_linked k ON k.record_key = s.record_key
    CROSS JOIN {{ db.texts(breakdowns | map(attribute="text") | list, "grouped_by") }} breakdowns
{% endfor %}
),
by_code AS (
    SELECT side, load_year, grouped_by, code, COUNT(*) AS members, COUNT(linked_record) AS linked
    FROM coded GROUP BY side, load_year, grouped_by, code
),
named AS (
    SELECT side || '|' || grouped_by AS breakdown, members, linked, COALESCE(SUBSTR(CASE WHEN val IS NULL THEN NULL
{% for each in every %}
{% if each.key %}
        WHEN grouped_by = '{{ each.text }}' THEN {{ each.key.key("val", each.number) | indent(12) }}
{% elif each.is_date %}
        WHEN grouped_by = '{{ each.text }}' THEN CASE WHEN NOT {{ db.matches("val", "^[12][0-9]{3}") }} THEN NULL WHEN load_year = 0 THEN SUBSTR(val, 1, 3) || '0s'
            ELSE CASE FLOOR(GREATEST(load_year - {{ db.number("SUBSTR(val, 1, 4)") }}, 0) / 10)
                {% for age in range(0, 90, 10) %}WHEN {{ loop.index0 }} THEN '{{ age }} to {{ age + 9 }} years old' {% endfor %}ELSE '90 years or older' END END
{% elif each.number %}
        WHEN grouped_by = '{{ each.text }}' THEN SUBSTR(val, 1, {{ each.number }})
{% endif %}
{% endfor %}
        ELSE val END, 1, 60), '(missing)') AS name
    FROM by_code c LEFT JOIN {{ tmp("dictionary") }} d ON d.code = c.code AND d.attribute = {{ db.piece("grouped_by", ".", 1) }}
),
counted AS (SELECT breakdown, name, SUM(members) AS members, SUM(linked) AS linked FROM named GROUP BY breakdown, name),
{{ pooled("counted", smallest, also=["linked"], most=60, pool="(small groups)") }},
{{ bounded("linked", smallest) }}
SELECT '{{ pair.name }}', {{ db.piece("breakdown", "|", 1) }} || '_rates', SUBSTR(breakdown, INSTR(breakdown, '|') + 1) || ': ' || name, measure,
    CASE measure WHEN 'records' THEN members WHEN 'linked_least' THEN linked_least ELSE linked_most END
FROM bounded CROSS JOIN {{ db.texts(["records", "linked_least", "linked_most"], "measure") }} measures
