{% set id %}{{ member.name }}_id{% endset %}
-- The matrix's ids of {{ member.name }}.
SELECT DISTINCT {{ db.record_key(id) }} AS record_key, {{ id }} AS id, entity FROM {{ own("matrix") }} WHERE {{ id }} IS NOT NULL
