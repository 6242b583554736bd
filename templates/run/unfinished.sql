-- A run in stages keeps its scratch between them.
SELECT 'Another run is between its stages. Finish it, or drop its scratch with `sqlmpi render --stage recover`.'
    AS message FROM {{ kept("sqlmpi_tables") }} WHERE SUBSTR(name, 1, {{ tmp("stage 1 ") | length }}) = '{{ tmp("stage 1 ") }}'{% if run %} AND name <> '{{ run }}'{% endif %}
