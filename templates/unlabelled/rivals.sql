{% macro best_rival(side) %}CASE {{ side }}_place WHEN 1 THEN COALESCE(MAX(CASE {{ side }}_place WHEN 2 THEN logit END) OVER (PARTITION BY {{ side }}_record), -200000)
        ELSE MAX(logit) OVER (PARTITION BY {{ side }}_record) END{% endmacro %}
{% macro odds(against) %}EXP(({{ against }} - logit) * {{ db.real(0.001) }}){% endmacro %}
-- Each pair against the best rival of either record, under the model so far. `chance` is in thousandths. A record's
-- first choice is `lost` if its other record has a better pair. `crowding` is the thousandths of all records that have.
WITH scored AS (
    SELECT v.*, CASE WHEN is_near = 0 THEN -200000 ELSE CAST(FLOOR(1000 * LEAST(GREATEST(
        {{ score | indent(8) }}
        + {{ db.real(odds_of_link) }} + {{ label_weight }} * label, -200), 200) + 0.5) AS {{ types.int }}) END AS logit
    FROM {{ vectors }} v
),
placed AS (
    SELECT scored.*, ROW_NUMBER() OVER (PARTITION BY own_record ORDER BY logit DESC) AS own_place,
        ROW_NUMBER() OVER (PARTITION BY other_record ORDER BY logit DESC) AS other_place
    FROM scored
),
rivalled AS (
    SELECT placed.*, {{ best_rival("own") }} AS own_rival,
        {{ best_rival("other") if pair.exclusive | length == 2 else -200000 }} AS other_rival
    FROM placed
),
judged AS (
    SELECT rivalled.*, COUNT(CASE WHEN other_place = 1 THEN 1 END) OVER (ORDER BY logit DESC RANGE BETWEEN UNBOUNDED PRECEDING AND 1 PRECEDING) AS better_records
    FROM rivalled
)
SELECT judged.*, is_near * FLOOR(1000 / (1 + {{ odds(0) }} + {{ odds("own_rival") }} + {{ odds("other_rival") }}) + 0.5) AS chance,
    CASE WHEN logit > own_rival THEN 1 ELSE 0 END AS first_choice, CASE WHEN logit > own_rival AND logit < other_rival THEN 1 ELSE 0 END AS lost,
    CASE WHEN logit > own_rival THEN FLOOR(1000 * better_records / {{ study.others }}) ELSE 0 END AS crowding
FROM judged
