{% from "match/blocks/_meeting.sql" import look_ups, holds %}
{% set codes = ("left_", "right_") %}
-- The sampled links by the first pass that reaches them (0 for none), how many loose passes do if the strict one does
-- not, whether two names or dates differ, and whether they score too low.
WITH links AS (
    SELECT s.*, CASE WHEN 0{% for each in pair.compared.values() if each.type.contradicts >= 1 %} + CASE WHEN left_{{ each.name }}_code <> right_{{ each.name }}_code THEN 1 ELSE 0 END{% endfor %} >= 2 THEN 1 ELSE 0 END AS damaged
    FROM {{ tmp(pair.name, "sampled_links") }} s WHERE origin <> 'other'
),
tried AS (
    SELECT {{ db.apart }}origin, damaged, {{ "CASE WHEN w.left_record IS NULL THEN 0 ELSE 1 END" if weighed else 0 }} AS weak,
{% for pass in loose %}
        {{ holds(pair, pass, codes) | indent(8) }} AS in_pass_{{ pass.number }},
{% endfor %}
    FROM (SELECT * FROM links WHERE in_strict_pass = 0) s
{% if weighed %}
    LEFT JOIN {{ tmp(pair.name, "weak_links") }} w ON w.left_record = s.left_record AND w.right_record = s.right_record
{% endif %}
    {{ look_ups(pair, loose, codes) | indent }}
),
placed (origin, damaged, weak, first_pass, loose_passes) AS (
    SELECT origin, damaged, 0, {{ strict.number }}, 0 FROM links WHERE in_strict_pass = 1
    UNION ALL SELECT origin, damaged, weak,
{% if loose %}
        CASE{% for pass in loose %} WHEN in_pass_{{ pass.number }} = 1 THEN {{ pass.number }}{% endfor %} ELSE 0 END,
        {{ loose | map(attribute="number") | listed("in_pass_", by=" + ") }}
{% else %}
        0, 0
{% endif %}
    FROM tried
)
SELECT origin, first_pass, loose_passes, damaged, weak, COUNT(*) AS links
FROM placed GROUP BY origin, first_pass, loose_passes, damaged, weak
