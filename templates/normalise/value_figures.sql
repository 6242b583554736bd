{% set absent %}text IS NULL OR placeholder = 1{% if sparse %} OR (val IS NULL AND attribute IN ({{ sparse | listed("'", "'") }})){% endif %}{% endset %}
-- Values are missing (blank, or a placeholder), invalid (not of the type, so also missing) or valid.
SELECT source, attribute, SUM(CASE WHEN {{ absent }} THEN records END) AS missing, SUM(placeholder * records) AS placeholders, SUM(CASE WHEN val IS NULL AND NOT ({{ absent }}) THEN records END) AS invalid, SUM(CASE WHEN val IS NOT NULL THEN records END) AS valid, SUM(CASE WHEN {{ db.matches("val", "[^ -~]") }} THEN records END) AS other_script, SUM(CASE WHEN LENGTH(text) > {{ longest }} THEN records END) AS too_long, SUM(records) AS records
FROM {{ tmp("cleaned") }} GROUP BY source, attribute
