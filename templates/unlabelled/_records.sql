{# To follow FROM: the records of a side that pass its filter. #}
{% macro records(side) %}{% if side.flag %}(SELECT * FROM {{ side.records }} WHERE {{ side.flag }} = 1){% else %}{{ side.records }}{% endif %}{% endmacro %}
