-- Their spellings.
SELECT record_no, '{{ member.name }}', {{ register.year }}, 1{% for column in spelling.columns %}, {{ column }}{% endfor %} FROM {{ own("arrivals") }}
