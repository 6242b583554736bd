{% from "unlabelled/_records.sql" import records %}
-- Whether names and dates keep to the groups of a category, as they do to countries. `gain` sums, over records, the
-- log of how much likelier than anybody another holder of the value is to be of the record's group, in hundredths.
-- `most` is that sum if all holders were. Only values of {{ holders }} holders or more count, since duplicates are no such holders.
WITH drawn AS (SELECT * FROM {{ records(study.other) }} r WHERE draw < {{ 1000000 * wanted // [study.others, wanted] | max }}),
cells AS (
{% for category, name in study.grouped %}
    {{ "UNION ALL " if not loop.first }}SELECT {{ loop.index0 }} AS place, {{ category }}_code AS category, {{ name }}_code AS code, COUNT(*) AS records
    FROM drawn WHERE {{ category }}_code + {{ name }}_code IS NOT NULL GROUP BY {{ category }}_code, {{ name }}_code
{% endfor %}
),
held AS (SELECT cells.*, SUM(records) OVER (PARTITION BY place, code) AS holders FROM cells),
grouped AS (
    SELECT place, {{ db.real(1.0) }} * SUM(records) / SUM(SUM(records)) OVER (PARTITION BY place) AS of_all,
        SUM(CASE WHEN holders >= {{ holders }} THEN records ELSE 0 END) AS common,
        SUM(CASE WHEN holders >= {{ holders }} THEN {{ db.div("100 * records * (records - 1)", "(holders - 1)") }} ELSE 0 END) AS within_group
    FROM held GROUP BY place, category
)
SELECT place, CAST(SUM(common * FLOOR(100 * LN((within_group + 100) / (100 * common * of_all + 100)) + 0.5)) AS {{ types.big }}) AS gain,
    CAST(SUM(common * FLOOR(0.5 - 100 * LN(of_all))) AS {{ types.big }}) AS most
FROM grouped GROUP BY place
