{% macro total(stage, measure) %}SUM(CASE WHEN stage = '{{ stage }}' AND measure = '{{ measure }}' THEN amount ELSE 0 END){% endmacro %}
-- What the earlier stages counted.
SELECT {{ total("resolve", "links") }} AS links,
    {{ total("resolve", "for_review") }} AS for_review,
    {{ total("match", "pairs") }} AS candidates,
    {{ total("identify", "links") }} AS known_links,
    {{ total("identify", "claims") }} AS sharing,
    SUM(CASE WHEN measure IN ('contradicted', 'disputed') THEN amount END) AS set_aside,
{% if pair.spec.precision %}
    COALESCE(MAX(CASE measure WHEN 'raised_threshold' THEN NULLIF(amount, 0) END), {{ db.real(pair.spec.threshold) }}) AS threshold,
{% endif %}
{% for side in pair.sides %}
    SUM(CASE WHEN subject = '{{ side.source.name }}' AND item = 'all records' AND measure = 'records' THEN amount
        {%- if side.flag %} WHEN stage = 'identify' AND item = '{{ side.name }}' AND measure = 'excluded' THEN -amount{% endif %} END) AS {{ side.name }}_records,
{% endfor %}
FROM {{ tmp("metrics") }} WHERE subject IN ('{{ pair.name }}', '{{ pair.left.source.name }}', '{{ pair.right.source.name }}')
