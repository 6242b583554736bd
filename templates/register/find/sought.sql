-- The values to look for. One that may stand in another's place is also looked for there, as if it had an error.
SELECT id, attribute, val, 0 AS errors FROM {{ own("coded") }}
{% for name, each in search.pair.compared.items() if each.swaps_with %}
UNION ALL SELECT id, '{{ each.swaps_with }}', val, 1 FROM {{ own("coded") }} WHERE attribute = '{{ name }}'
{% endfor %}
