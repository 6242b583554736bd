{% set same_item %}own.shelf = other.shelf AND own.kind = other.kind AND own.item = other.item AND own.second_item = other.second_item{% endset %}
-- Each record of the sample meets the holders of its rarest items, until it has met {{ budget }}, but of one item at least.
WITH sized AS (SELECT DISTINCT shelf, kind, item, second_item, holders FROM {{ held }} WHERE holders BETWEEN {{ 1 + pair.dedupe }} AND {{ crowd }}),
spent AS (
    SELECT own.*, other.holders,
        SUM(other.holders) OVER (PARTITION BY own.record_key, own.shelf ORDER BY other.holders, own.kind, own.item) AS met
    FROM {{ sample_items }} own JOIN sized other ON {{ same_item }}
)
SELECT own.record_key AS own_record, other.record_key AS other_record,
    SUM(CASE WHEN own.shelf > 0 THEN FLOOR(10 * LN({{ db.real(study.others) }} / own.holders)) ELSE 0 END) AS shared_text
FROM {{ held }} other JOIN spent own ON {{ same_item }}
WHERE ((own.shelf = 0 AND own.met = own.holders) OR own.met <= CASE own.shelf WHEN 0 THEN {{ budget }} ELSE {{ budget // [study.pieces | length, 1] | max }} END){{ " AND own.record_key <> other.record_key" if pair.dedupe }}
GROUP BY own.record_key, other.record_key
