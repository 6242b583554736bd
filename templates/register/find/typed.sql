-- What is asked for.
SELECT '1' AS id{% for variable in variables %}, {{ db.cast(variable, "text") }} AS given_{{ loop.index }}{% endfor %} FROM {{ db.one_row }}
