{% from "infer/_expression.sql" import expression %}
{{ expression(field, true) }}
