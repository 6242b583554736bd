SELECT
{% for name in layout.names %}
    {{ db.text(name | quoted) if name in layout.unusual else name | quoted }} AS {{ name | quoted }}{{ "," if not loop.last }}
{% endfor %}
FROM {{ db.read(layout) }}
