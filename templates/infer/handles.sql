{# The share of a column's values that hold, before any @, the first or last word of one of the record's names. #}
{% macro plain(column) %}regexp_replace(lower(strip_accents(c{{ column.position }})), '@.*|[^\pL ]', '', 'g'){% endmacro %}
SELECT coalesce(avg(CAST(len([word FOR word IN words IF length(word) > 2 AND contains(handle, word)]) > 0 AS INTEGER)), 0)
FROM (
    SELECT {{ plain(handle) }} AS handle,
        [{% for name in names %}split_part({{ plain(name) }}, ' ', 1), split_part({{ plain(name) }}, ' ', -1), {% endfor %}] AS words
    FROM sample_{{ side }} WHERE c{{ handle.position }} IS NOT NULL
)
