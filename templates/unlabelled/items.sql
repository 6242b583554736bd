-- The items of the records in {{ keyed }}: rare values and keys, two common ones together, and pieces of text.
{% for key in study.singles %}
{{ "UNION ALL " if not loop.first }}SELECT record_key, 0 AS shelf, {{ loop.index }} AS kind, {{ key }}_code AS item, 0 AS second_item FROM {{ keyed }} WHERE {{ key }}_rarity >= {{ study.rarity(few if study.large else crowd) }}
{% endfor %}
{% for one, other in study.twos %}
UNION ALL SELECT record_key, 0, -{{ loop.index }}, {{ one }}_code, {{ other }}_code FROM {{ keyed }}
WHERE GREATEST({{ one }}_rarity, {{ other }}_rarity) < {{ study.rarity(few) }} AND {{ one }}_rarity + {{ other }}_rarity >= {{ study.rarity(some) }}
{% endfor %}
{% for key in study.pieces %}
UNION ALL SELECT record_key, {{ loop.index }}, 0, pieces.key_code, 0 FROM {{ keyed }}
JOIN {{ pair.keys(key) }} pieces ON pieces.code = {{ key.attribute }}_code WHERE pieces.records BETWEEN 2 AND {{ crowd }}
{% endfor %}
