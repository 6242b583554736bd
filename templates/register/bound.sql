-- Look it up.
{% for part in parts %}{{ bind(values[part]) if loop.index is even else part }}{% endfor %}
