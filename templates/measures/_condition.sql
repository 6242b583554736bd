{# A user's condition is tried both ways round, since which record is on the left is often chance. #}
{% macro either(one_way, other_way) %}CASE WHEN {{ one_way }} OR {{ other_way }} THEN 1 END{% endmacro %}
{% macro holds(value) %}{{ value }} = 1{% endmacro %}
