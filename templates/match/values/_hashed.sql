{# A text as a number of 18 digits. Like record_key, it differs between engines and serves only for equality. #}
{% macro hashed(item) %}CAST(MOD({{ db.record_key(item) }}, CAST(1000000000000000000 AS {{ types.key }})) AS {{ types.big }}){% endmacro %}
