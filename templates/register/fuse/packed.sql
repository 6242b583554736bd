{% from "register/fuse/_ranks.sql" import has_value, merit, place %}
{% from "register/_sources.sql" import united %}
-- One row for each entity. To rank sources is one MIN, of a number that packs the rank, the record's number and the code.
WITH ranked AS (
    SELECT s.*,
{% for fusion in register.rankings %}
        ({{ place(fusion) }} * CAST({{ records }} AS {{ types.big }}) + record_key) * {{ codes }} AS rank_{{ loop.index }},
{% endfor %}
    FROM {{ own("owned") }} s
)
SELECT entity, {{ united(register) }} AS sources,
{% for fusion in register.fusions if fusion.packed %}
{% if fusion.attributes | length == 1 %}
    MIN(rank_{{ register.ranking_of(fusion) }} + {{ fusion.name }}_code) AS {{ fusion.name }}_best,
{% else %}
    MIN(CASE WHEN {{ has_value(fusion) }} THEN {{ merit(fusion) }} * CAST({{ records }} AS {{ types.big }}) + record_key END) AS {{ fusion.name }}_best,
{% endif %}
{% endfor %}
FROM ranked s GROUP BY entity
