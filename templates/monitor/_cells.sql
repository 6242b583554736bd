{# No table of the report shows a small count, or lets one be had by subtraction from its total. #}

{# Common table expressions that end in `pooled`. They read `counted` (breakdown, name, members, and any columns
   of `also`), which has a row for each group. Groups under `smallest`, and those beyond the `most` largest, lose
   their names. A pool that is itself too small joins the least of the named groups. #}
{% macro pooled(counted, smallest, also=(), most=none, pool="small groups") -%}
sized AS (SELECT c.*, CASE WHEN members < {{ smallest }}{% if most %} OR name <> '(missing)' AND ROW_NUMBER() OVER (PARTITION BY breakdown ORDER BY members DESC, name) > {{ most }}{% endif %} THEN 1 ELSE 0 END AS nameless FROM {{ counted }} c),
renamed AS (
    SELECT breakdown, members{{ also | listed(", ", by="") }}, CASE WHEN SUM(nameless * members) OVER (PARTITION BY breakdown) BETWEEN 1 AND {{ smallest - 1 }}
        AND (nameless = 1 OR ROW_NUMBER() OVER (PARTITION BY breakdown ORDER BY nameless, members, name) = 1)
        THEN FIRST_VALUE(name) OVER (PARTITION BY breakdown ORDER BY nameless, members, name) || ' and small groups'
        WHEN nameless = 1 THEN '{{ pool }}' ELSE name END AS name FROM sized
),
pooled AS (SELECT breakdown, name, SUM(members) AS members{% for name in also %}, SUM({{ name }}) AS {{ name }}{% endfor %} FROM renamed GROUP BY breakdown, name HAVING SUM(members) >= {{ smallest }})
{%- endmacro %}

{# Common table expressions that end in `bounded`: `pooled`, with bounds PART_least and PART_most on its column `part`.
   They are equal, unless few members are in that part or few are outside it. Then the largest other group is bounded
   too, by what the total leaves for it. #}
{% macro bounded(part, smallest) -%}
blurred AS (
    SELECT p.*, CASE WHEN {{ part }} < {{ smallest }} THEN {{ part }} ELSE GREATEST({{ smallest - 1 }} - members + {{ part }}, 0) END AS below,
        CASE WHEN members - {{ part }} < {{ smallest }} THEN members - {{ part }} ELSE GREATEST({{ smallest - 1 }} - {{ part }}, 0) END AS above FROM pooled p
),
balanced AS (SELECT b.*, CASE ROW_NUMBER() OVER (PARTITION BY breakdown ORDER BY SIGN(below + above), members DESC, name) WHEN 1 THEN 1 ELSE 0 END AS balances FROM blurred b),
bounded AS (
    SELECT breakdown, name, members,
        GREATEST({{ part }} - GREATEST(below, balances * SUM(above) OVER (PARTITION BY breakdown) - above), 0) AS {{ part }}_least,
        LEAST({{ part }} + GREATEST(above, balances * SUM(below) OVER (PARTITION BY breakdown) - below), members) AS {{ part }}_most FROM balanced
)
{%- endmacro %}
