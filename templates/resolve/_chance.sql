{# A logit in thousandths as a probability in whole millionths, whose sums depend on no order. #}
{% macro millionths(logit) %}FLOOR(1e6 / (1 + EXP({{ db.real(-0.001) }} * ({{ logit }}))) + 0.5){% endmacro %}
