{% set absent %}text IS NULL OR placeholder = 1{% if sparse %} OR (val IS NULL AND attribute IN ({{ sparse | listed("'", "'") }})){% endif %}{% endset %}
-- The values of {{ source.name }} are missing (blank, or a placeholder), invalid (not of the type, so also missing) or valid.
SELECT attribute AS item, SUM(CASE WHEN {{ absent }} THEN records END) AS missing, SUM(placeholder * records) AS placeholders,
    SUM(CASE WHEN val IS NULL AND NOT ({{ absent }}) THEN records END) AS invalid, SUM(CASE WHEN val IS NOT NULL THEN records END) AS valid,
    SUM(CASE WHEN {{ db.matches("val", "[^ -~]") }} THEN records END) AS other_script, SUM(CASE WHEN LENGTH(text) > {{ longest }} THEN records END) AS too_long
FROM (
    SELECT attribute, text, val, placeholder, records FROM {{ tmp("cleaned") }} WHERE source = '{{ source.name }}'
    UNION ALL SELECT attribute, NULL, NULL, 0, 0 FROM {{ db.texts(source.attributes, "attribute") }} every_attribute
) texts
GROUP BY attribute
