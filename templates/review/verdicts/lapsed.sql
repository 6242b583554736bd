{% macro by_attribute(weight) %}CASE d.attribute{% for each in witnesses %} WHEN '{{ each.name }}' THEN {{ each[weight] }}{% endfor %} END{% endmacro %}
-- A verdict lapses if an id is reissued: its record now contradicts the one that was judged. A slip of the pen says nothing.
WITH judged AS (
{% for side in pair.distinct_sides %}
    {{ "UNION ALL " if not loop.first }}SELECT j.*, CASE j.attribute{% for each in witnesses %} WHEN '{{ each.name }}' THEN r.{{ each.name }}_code{% endfor %} END AS code_now
    FROM {{ side.records }} r JOIN {{ kept("sqlmpi_judged") }} j ON {{ db.record_key("j.record_id") }} = r.record_key AND j.source_name = '{{ side.source.name }}'
{% endfor %}
)
SELECT j.verdict_id FROM {{ tmp("dictionary") }} d JOIN judged j ON j.attribute = d.attribute AND j.code_now = d.code
GROUP BY j.verdict_id, j.source_name, j.record_id
HAVING SUM(CASE WHEN d.val = j.val THEN {{ by_attribute("confirms") }}
    WHEN CASE WHEN NOT {{ db.matches("d.val || j.val", "[^ -~]") }} THEN 4 * {{ db.edit_distance("d.val", "j.val") }} END <= LENGTH(j.val) THEN 0
    ELSE -{{ by_attribute("contradicts") }} END) < 0
