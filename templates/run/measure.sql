-- {{ sentence }}
{% if measures | length == 1 %}
SELECT '{{ subject }}', '{{ stage }}', item, '{{ measures[0] }}', COALESCE({{ measures[0] }}, 0) FROM (
    {{ query | indent }}
) figures
{% else %}
SELECT '{{ subject }}', '{{ stage }}', item, LOWER(figure), COALESCE(how_many, 0) FROM (
    {{ query | indent }}
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN ({{ measures | listed }}))
{% endif %}
