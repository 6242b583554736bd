-- The known links, and the neighbours that are more likely links than not. The passes are learned from them.
WITH scored AS (
    SELECT left_record, right_record,
        FLOOR(1000 * ({{ score | indent(8) }} + {{ db.real(odds_of_link) }})) AS logit
    FROM {{ vectors }} WHERE label = 0 AND is_near = 1
),
compared AS (SELECT scored.*{% for side in pair.exclusive %}, MAX(logit) OVER (PARTITION BY {{ side.column }}) AS {{ side.name }}_best{% endfor %} FROM scored WHERE logit >= 0)
{% if pair.dedupe %}
SELECT LEAST(left_record, right_record) AS left_record, GREATEST(left_record, right_record) AS right_record FROM compared
{% else %}
SELECT left_record, right_record FROM compared{% for side in pair.exclusive %} {{ "WHERE" if loop.first else "AND" }} logit = {{ side.name }}_best{% endfor +%}
{% endif %}
UNION SELECT left_record, right_record FROM {{ tmp(pair.name, "known") }}
