-- How each record's first choice fares under the model so far, by tenths of log odds. It is lost if its other record has a
-- better pair. The second choice of a record that keeps its first is surely no link, and shows how those fare.
-- `likely` says that the record's first is more likely a link than not.
-- `no_worse` is the thousandths of the other side's records that have such a pair.
WITH scored AS (
    SELECT own_record, other_record, CAST(FLOOR(1000 * LEAST(GREATEST(
        {{ score | indent(8) }}
        + {{ db.real(odds_of_link) }} + {{ label_weight }} * label, -199), 199) + 0.5) AS {{ types.int }}) AS logit
    FROM {{ vectors }} WHERE is_near = 1
),
placed AS (
    SELECT scored.*,
{% for side in ("own", "other") %}
        ROW_NUMBER() OVER (PARTITION BY {{ side }}_record ORDER BY logit DESC) AS {{ side }}_place,
        LEAD(logit, 1, -200000) OVER (PARTITION BY {{ side }}_record ORDER BY logit DESC) AS {{ side }}_next,
{% endfor %}
        MAX(logit) OVER (PARTITION BY other_record) AS other_best
    FROM scored
),
rivalled AS (
    SELECT own_record, own_place, logit, logit - own_next AS own_lead,
        logit - CASE other_place WHEN 1 THEN other_next ELSE other_best END AS other_lead,
        COUNT(CASE other_place WHEN 1 THEN 1 END) OVER (ORDER BY logit DESC) AS as_good
    FROM placed
),
choices AS (
    SELECT rivalled.*, {{ db.div("logit + 200000", 100) }} - 2000 AS tenths,
        MAX(CASE WHEN own_place = 1 AND own_lead > 0 AND other_lead > 0 THEN 1 END) OVER (PARTITION BY own_record) AS keeps_first,
        CASE WHEN MAX(logit) OVER (PARTITION BY own_record) > 0 THEN 1 ELSE 0 END AS likely
    FROM rivalled WHERE own_place <= 2
),
counted AS (SELECT choices.*, CASE WHEN own_lead > 0 AND (own_place = 1 OR keeps_first = 1) THEN 1 ELSE 0 END AS clear_choice FROM choices)
SELECT tenths, own_place, likely,
{% for name, amount in {"pairs": "1", "kept": "GREATEST(SIGN(other_lead), 0)", "lost": "GREATEST(-SIGN(other_lead), 0)"}.items() %}
    CAST(SUM(clear_choice * {{ amount }}) AS {{ types.big }}) AS {{ name }},
{% endfor %}
    COUNT(CASE WHEN clear_choice = 1 AND LEAST(own_lead, other_lead) < {{ 1000 * clear }} THEN 1 END) AS contested,
    CAST(SUM(clear_choice * {{ db.div("1000 * (as_good - 1)", study.others) }}) AS {{ types.big }}) AS no_worse, COUNT(*) AS reached
FROM counted GROUP BY tenths, own_place, likely
