{# For each pairing: its plain links, those that agree, those that would with a stranger, and by how much
   a number is usually greater on the right. Numbers agree if they are much nearer than strangers' are,
   dates if they share their year or their day, lists if they share an item, and postcodes if one starts the other. #}
{% macro agrees(other) -%}
count(*) FILTER (WHERE CASE
        WHEN pairing IN (-1{{ numbers | listed(", ", by="") }}) THEN abs({{ other }}_gap - shift) <= greatest(spread / 10, least(spread / 2, 1))
        WHEN pairing IN (-1{{ lists | listed(", ", by="") }}) THEN list_has_any(split(own, ' '), split({{ other }}, ' '))
        WHEN pairing IN (-1{{ postcodes | listed(", ", by="") }}) AND least(length(own), length({{ other }})) >= 4
            AND (starts_with(ltrim(own, '0'), ltrim({{ other }}, '0')) OR starts_with(ltrim({{ other }}, '0'), ltrim(own, '0'))) THEN true
        ELSE ltrim(replace(upper(own), ' ', ''), '0') = ltrim(replace(upper({{ other }}), ' ', ''), '0')
            OR 2 * len(list_intersect(split(own, ' '), split({{ other }}, ' ')))
                > least(len(split(own, ' ')), len(split({{ other }}, ' ')))
    END)
{%- endmacro %}
WITH gaps AS (
    SELECT *, TRY_CAST(partner AS DOUBLE) - TRY_CAST(own AS DOUBLE) AS partner_gap,
        TRY_CAST(stranger AS DOUBLE) - TRY_CAST(own AS DOUBLE) AS stranger_gap
    FROM plain_links
),
middles AS (
    SELECT pairing, quantile_disc(partner_gap, 0.5) AS shift, mad(stranger_gap) AS spread
    FROM gaps WHERE isfinite(partner_gap) AND isfinite(stranger_gap) GROUP BY pairing
)
SELECT pairing, count(*), {{ agrees("partner") }}, {{ agrees("stranger") }}, coalesce(any_value(shift), 0)
FROM gaps LEFT JOIN middles USING (pairing)
GROUP BY pairing
