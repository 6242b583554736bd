{# What names, dates and categories say for a pair, less what they say against it, in quarters.
   By codes alone, which is quick, all that is not equal counts against. #}
{% macro by_codes(pair) -%}
{% for each in pair.witnesses %}{{ " + " if not loop.first }}CASE SIGN(ABS(l.{{ each.name }}_code - r.{{ each.name }}_code)){% if each.confirms %} WHEN 0 THEN {{ each.confirms }}{% endif %} WHEN 1 THEN -{{ each.contradicts }} ELSE 0 END{% else %}0{% endfor %}
{%- endmacro %}

{% macro by_levels(pair) -%}
{% for each in pair.witnesses %}{{ " + " if not loop.first }}CASE WHEN {{ each.name }}_level > {{ each.near }} THEN -{{ each.contradicts }}{% if each.confirms %} WHEN {{ each.name }}_level > 0 THEN {{ each.confirms }}{% endif %} ELSE 0 END{% else %}0{% endfor %}
{%- endmacro %}
