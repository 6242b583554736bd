{% from "match/blocks/_meeting.sql" import look_ups, holds %}
{% set codes = ("left_", "right_") %}
-- The sampled links by the first pass that reaches them, or 0, and whether they score too low to be kept. Sloppy ones
-- show in two ways: only one loose pass reaches them, or they differ on two names or dates.
WITH tried AS (
    SELECT {{ db.apart }}known, s.pass_no, {{ "CASE WHEN weak.weight IS NULL THEN 0 ELSE 1 END" if scores else 0 }} AS weak,
{% for pass in loose %}
        {{ holds(pair, pass, codes) | indent(8) }} AS in_{{ pass.number }},
{% endfor %}
        0{% for each in pair.compared.values() if each.type.contradicts >= 1 %} + COALESCE(ABS(SIGN(left_{{ each.name }}_code - right_{{ each.name }}_code)), 0){% endfor %} AS differences
    FROM {{ tmp(pair.name, "sampled_links") }} s
{% if scores %}
    LEFT JOIN (SELECT * FROM {{ scores }} WHERE weight < (SELECT least_weight FROM {{ tmp(pair.name, "limits") }})) weak
        ON weak.left_record = s.left_record AND weak.right_record = s.right_record
{% endif %}
    {{ look_ups(pair, loose, codes) | indent }}
),
placed AS (
    SELECT known, weak, differences, CASE WHEN pass_no > 0 THEN pass_no{% for pass in loose %} WHEN in_{{ pass.number }} = 1 THEN {{ pass.number }}{% endfor %} ELSE 0 END AS first_pass,
        CASE pass_no WHEN 0 THEN 0{{ loose | map(attribute="number") | listed(" + in_", by="") }} END AS passes FROM tried
)
SELECT known, first_pass, weak, COUNT(*) AS links, COUNT(CASE passes WHEN 1 THEN 1 END) AS once,
    COUNT(CASE passes WHEN 2 THEN 1 END) AS twice, COUNT(CASE WHEN differences > 1 THEN 1 END) AS damaged FROM placed GROUP BY known, first_pass, weak
