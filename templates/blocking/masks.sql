-- How many trials satisfy each set of predicates. An attribute's mask has a bit for each of its predicates.
WITH masked AS (
    SELECT part,
{% for each in catalogue.attributes %}
{% set name = each.name %}
        CAST(CASE WHEN trials.left_{{ name }} = trials.right_{{ name }} THEN 1 ELSE 0 END
{% for offer in each.keyed %}
            + CASE WHEN l_{{ name }}.{{ offer.key.column }} = r_{{ name }}.{{ offer.key.column }} THEN {{ offer.bit }} ELSE 0 END
{% endfor %}
{% for offer in each.swapped %}
            + CASE WHEN l_{{ name }}.digest + l_{{ offer.other }}.digest = r_{{ name }}.digest + r_{{ offer.other }}.digest THEN {{ offer.bit }} ELSE 0 END
{% endfor %}
            {% if each.many %}+ COALESCE(shared_{{ name }}.flags, 0) {% endif %}AS {{ types.int }}) AS {{ name }}_mask,
{% endfor %}
    FROM {{ learn("trials") }} trials
{% for each in catalogue.attributes %}
{% set name = each.name %}
{% for side in pair.sides if each.looked_up %}
    LEFT JOIN {{ learn("keys", name) }} {{ side.alias }}_{{ name }} ON {{ side.alias }}_{{ name }}.code = trials.{{ side.name }}_{{ name }}
{% endfor %}
{% if each.many %}
    LEFT JOIN {{ learn("shared", name) }} shared_{{ name }} ON shared_{{ name }}.left_code = trials.left_{{ name }} AND shared_{{ name }}.right_code = trials.right_{{ name }}
{% endif %}
{% endfor %}
)
SELECT part, {{ pair.compared | listed("", "_mask") }}, COUNT(*) AS trials
FROM masked GROUP BY part, {{ pair.compared | listed("", "_mask") }}
