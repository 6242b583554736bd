{% from "register/_sources.sql" import holds %}
-- The entities that could be one, by their best pair of records. Those of one role are rivals: 0 for all that hold a
-- source that others are linked to, else their first source without duplicates, else 99. The lesser role is on the right.
WITH weights AS (SELECT * FROM {{ own("weights") }} UNION ALL SELECT * FROM {{ own("suggested_weights") }}),
ends AS (
    SELECT record_key, label, sources, 2 * sources + CASE WHEN label < 0 THEN 1 ELSE 0 END AS kind,
        CASE WHEN {{ holds("sources", register.firm_bits) }} THEN 0 WHEN sources = 0 OR {{ holds("sources", register.leading_bits) }} THEN 1
            {%- for each in register.sole %} WHEN {{ holds("sources", each.bit) }} THEN {{ 2 * each.number }}{% endfor %} ELSE 198 END AS standing
    FROM {{ own("members") }} WHERE record_key IN (SELECT left_record FROM weights UNION ALL SELECT right_record FROM weights)
),
turned AS (
    SELECT w.left_record, w.right_record, w.model_no, w.weight, w.vouched, LEAST(l.kind, r.kind) AS one_kind, GREATEST(l.kind, r.kind) AS other_kind,
{% for column in ("label", "kind") %}
{% for side, sign in (("left", ">"), ("right", "<")) %}
        CASE WHEN l.standing {{ sign }} r.standing OR l.standing = r.standing AND l.label {{ sign }} r.label THEN l.{{ column }} ELSE r.{{ column }} END AS {{ side }}_{{ column }},
{% endfor %}
{% endfor %}
        GREATEST(l.standing, r.standing) AS left_standing, LEAST(l.standing, r.standing) AS right_standing, {{ db.bit_and("l.sources", "r.sources") }} AS shared_sources
    FROM weights w JOIN ends l ON l.record_key = w.left_record JOIN ends r ON r.record_key = w.right_record
    WHERE l.label <> r.label AND {{ db.bit_and(db.bit_and("l.sources", "r.sources"), register.sole_bits) }} = 0
),
ranked AS (
    SELECT t.*, MAX(vouched) OVER (PARTITION BY left_label, right_label) AS ever_vouched,
        ROW_NUMBER() OVER (PARTITION BY left_label, right_label ORDER BY weight DESC, left_record, right_record) AS place
    FROM turned t
)
SELECT left_label, right_label, left_record, right_record, model_no, weight, ever_vouched AS vouched, one_kind, other_kind, right_kind,
    {{ db.div("left_standing", 2) }} AS left_role, {{ db.div("right_standing", 2) }} AS right_role,
    0{% for each in register.members if each.duplicates %} + SIGN({{ db.bit_and("shared_sources", each.bit) }}){% endfor %}
        + CASE WHEN left_standing = 1 AND right_standing = 0 AND left_kind > 1 AND shared_sources = 0 THEN 2 ELSE 0 END AS doubles,
    CASE WHEN right_standing > 0 AND shared_sources > 0 THEN 1 ELSE 0 END AS copies
FROM ranked WHERE place = 1
