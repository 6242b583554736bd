-- The residuals of each side, and those that reach no block.
{% for side in pair.sides %}
{{ "UNION ALL " if not loop.first }}SELECT CAST('{{ side.name }}' AS {{ types.label }}) AS item, {{ side.name }}_records AS open_records, {{ side.name }}_one_in AS counted_one_in, {{ side.name }}_one_in * alone AS unblocked
FROM {{ tmp(pair.name, "limits") }} CROSS JOIN (
    SELECT COUNT(CASE pass_no WHEN 0 THEN 1 END) - COUNT(DISTINCT CASE WHEN pass_no > 0 THEN record_key END) AS alone
    FROM {{ tmp(pair.name, "reach") }} WHERE side = {{ 1 if pair.dedupe else side.number }}) sampled
{% endfor %}
