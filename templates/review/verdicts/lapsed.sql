{% macro by_attribute(what, after="") %}CASE j.attribute{% for each in witnesses %} WHEN '{{ each.name }}' THEN {{ each[what] }}{{ after }}{% endfor %} END{% endmacro %}
-- Verdicts on a reissued id: its record contradicts the one that was judged. A typing error says nothing.
WITH present AS (
{% for side in pair.distinct_sides %}
    {{ "UNION ALL " if not loop.first }}SELECT '{{ side.source.name }}'{{ " AS source" if loop.first }}, record_key, {{ witnesses | map(attribute="name") | listed(after="_code") }} FROM {{ side.records }}
{% endfor %}
), judged AS (
    SELECT * FROM present JOIN {{ kept("sqlmpi_judged") }} ON source_name = source AND {{ db.record_key("record_id") }} = record_key
)
SELECT verdict_id FROM {{ tmp("dictionary") }} d JOIN judged j ON j.attribute = d.attribute
    AND d.code = {{ by_attribute("name", "_code") }}
GROUP BY verdict_id, source, record_key
HAVING SUM(CASE WHEN d.val = j.val THEN {{ by_attribute("confirms") }}
    WHEN NOT {{ db.matches("d.val || j.val", "[^ -~]") }} AND 4 * {{ db.edit_distance("d.val", "j.val") }} <= LENGTH(j.val) THEN 0
    ELSE -{{ by_attribute("contradicts") }} END) < 0
