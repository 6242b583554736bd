{# The value of any one record. The same `seed` chooses the same record on every engine, year after year. #}
{% import "fusion/_choose.sql" as choose %}

{% macro fuse(register, fusion, held) %}
{% set lot %}'{{ fusion.spec.seed }} {{ fusion.name }} ' || {{ db.text("rn") }}{% endset %}
{% call choose.first_by(fusion, [db.digest(lot)]) %}{{ held }} h{% endcall %}
{% endmacro %}
