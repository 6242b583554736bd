-- The labels as they were given, as text.
WITH label_cells AS (
    SELECT {% for name, header in labels.plain_columns.items() %}label_file.{{ header | quoted }} AS {{ name }}_cell{{ ", " if not loop.last }}{% endfor %}

    FROM {{ (db.read(labels.layout) if labels.layout else labels.table) | indent }} label_file
)
SELECT
{% for name in labels.plain_columns %}
    NULLIF(TRIM({{ db.text(name + "_cell") | indent }}), '') AS {{ name }},
{% endfor %}
FROM label_cells
