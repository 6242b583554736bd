{% macro total(figure) %}SUM(CASE figure WHEN '{{ figure }}' THEN amount ELSE 0 END){% endmacro %}
-- What the earlier stages counted.
WITH figures AS (SELECT subject, item, stage || ' ' || measure AS figure, ROUND(amount, 6) AS amount FROM {{ tmp("metrics") }} WHERE subject IN ('{{ pair.name }}', '{{ pair.left.source.name }}', '{{ pair.right.source.name }}'))
SELECT {{ total("resolve links") }} AS links, {{ total("resolve for_review") }} AS for_review, {{ total("match pairs") }} AS candidates,
    {{ total("identify links") }} AS known_links, {{ total("identify claims") }} AS sharing,
    SUM(CASE WHEN figure IN ('identify contradicted', 'identify disputed') THEN amount END) AS set_aside,
{% if pair.spec.precision %}
    COALESCE(NULLIF({{ total("resolve raised_threshold") }}, 0), {{ pair.spec.threshold }}) AS threshold,
{% endif %}
{% for side in pair.sides %}
    SUM(CASE WHEN subject = '{{ side.source.name }}' AND item = 'all records' AND figure = 'load records' THEN amount
        {%- if side.flag %} WHEN item = '{{ side.name }}' AND figure = 'identify excluded' THEN -amount{% endif %} END) AS {{ side.name }}_records,
{% endfor %}
FROM figures
