-- Its rows.
{% for row in rows %}
{{ "UNION ALL " if not loop.first }}SELECT {{ row | map("literal") | join(", ") }} FROM dual
{% endfor %}
