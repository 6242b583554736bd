-- Rows of a table as text, drawn by their contents.
{% set contents %}'row'{% for name in drawn_by %} || COALESCE(SUBSTR({{ db.text("stored_rows." ~ name | quoted) }}, 1, 60), '-'){% endfor %}{% endset %}
SELECT
{% for name in columns %}
    {{ db.text("stored_rows." ~ name | quoted) | indent }} AS column_{{ loop.index }},
{% endfor %}
FROM {{ table }} stored_rows
{% if one_in > 1 %}
WHERE MOD({{ db.digest(contents) }}, {{ one_in }}) = 0
{% endif %}
