-- The values of {{ name }} that no record holds any longer.
{{ column }} = '{{ name }}' AND NOT EXISTS (SELECT 1 FROM {{ records }} r WHERE r.c_{{ name }} = code{% if table %} AND r.load_year = {{ table }}.load_year{% endif %})
{%- if added %} AND NOT EXISTS (SELECT 1 FROM {{ added }} r WHERE r.c_{{ name }} = code){% endif %}
