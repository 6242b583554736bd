-- The known links, and the neighbours that are more likely links than not. The passes are learned from them.
WITH scored AS (
    SELECT left_record, right_record, own_record, other_record,
        FLOOR(1000 * ({{ score | indent(8) }} + {{ db.real(odds_of_link) }})) AS logit
    FROM {{ vectors }} WHERE label = 0 AND is_near = 1
),
compared AS (SELECT scored.*, MAX(logit) OVER (PARTITION BY own_record) AS best FROM scored WHERE logit >= 0)
{% if pair.dedupe %}
SELECT LEAST(left_record, right_record) AS left_record, GREATEST(left_record, right_record) AS right_record FROM compared
{% else %}
SELECT left_record, right_record FROM compared{{ " WHERE logit = best" if pair.exclusive }}
{% endif %}
UNION SELECT left_record, right_record FROM {{ tmp(pair.name, "known") }}
