{# An expression for the project file: a shifted number, or part of a text, name or date. #}
{% set column = field.columns[0].name | quoted %}
{% if shift %}
{{ column }} {{ "-" if shift > 0 else "+" }} {{ shift | abs }}
{% elif not field.part %}
left({{ column }}, {{ field.limit }})
{% elif field.inverted %}
split_part({{ column }}, ',', {{ 1 if field.part == "last" else 2 }})
{% elif field.part == "middle" %}
regexp_extract({{ column }}, '^[^ ]+ (.+) [^ ]+$', 1)
{% elif "-" in field.formats[0] or field.formats[0].startswith("%Y") %}
regexp_extract({{ column }}, '([0-9]{4})', 1)
{% else %}
right({{ column }}, 4)
{% endif %}
