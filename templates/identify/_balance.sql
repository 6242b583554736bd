{# What names, dates and categories say for a pair, less what they say against it, in quarters.
   By codes alone, which is quick, all that is not equal counts against. #}
{% macro by_codes(pair) -%}
0{% for each in pair.witnesses %} + CASE WHEN l.{{ each.name }}_code = r.{{ each.name }}_code THEN {{ each.confirms }} WHEN l.{{ each.name }}_code <> r.{{ each.name }}_code THEN -{{ each.contradicts }} ELSE 0 END{% endfor %}
{%- endmacro %}

{% macro by_levels(pair) -%}
0{% for each in pair.witnesses %} + CASE WHEN {{ each.name }}_level > {{ each.near }} THEN -{{ each.contradicts }} WHEN {{ each.name }}_level > 0 THEN {{ each.confirms }} ELSE 0 END{% endfor %}
{%- endmacro %}
