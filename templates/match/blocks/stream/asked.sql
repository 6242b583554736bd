-- The records that search, with the rarity of each value, in tenths and plus 10, and 10 for each value that they have.
SELECT r.*, 0{% for name in pair.compared %} + CASE WHEN {{ name }}_code IS NULL THEN 0 ELSE 10 END{% endfor %} AS held,
    {%+ for name in pair.compared %}CAST({{ name }}_value.rarity + 10 AS {{ types.small }}) AS {{ name }}_gain, {% endfor +%}
FROM {{ records }} r
{% for name in pair.compared %}
JOIN {{ pair.values(name) }} {{ name }}_value ON {{ name }}_value.code = COALESCE(r.{{ name }}_code, 0)
{% endfor %}
