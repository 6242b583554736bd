-- An earlier build of the year gives way.
load_year = {{ register.year }}{% if only %} AND event = '{{ only }}'{% endif %}
