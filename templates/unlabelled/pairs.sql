{% set turn %}ROW_NUMBER() OVER (PARTITION BY draw ORDER BY {{ pair.compared | listed("COALESCE(", "_code, 0)") }}, record_key){% endset %}
-- The pairs to learn from: the neighbours, and random pairs that stand for all the others: those of one lot. A
-- record's lot follows from its own values, so other rows may come and go.
WITH own AS (SELECT record_key, MOD(draw + {{ turn }}, {{ study.lots }}) AS lot FROM {{ sample }}),
other AS (
    SELECT record_key, MOD(MOD(draw * 31, 65521) + {{ turn }}, {{ study.lots }}) AS lot
    FROM {{ others }} WHERE draw >= {{ 1000000 - study.stranger_draws }}
)
SELECT own_record AS {{ study.own.column }}, other_record AS {{ study.other.column }}, 1 AS is_near FROM {{ neighbours }}
UNION ALL SELECT own.record_key, other.record_key, 0 FROM own JOIN other ON other.lot = own.lot
WHERE NOT EXISTS (SELECT 1 FROM {{ neighbours }} near WHERE near.own_record = own.record_key AND near.other_record = other.record_key)
{% if pair.dedupe %}
    AND own.record_key <> other.record_key
{% endif %}
