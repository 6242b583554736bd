{# A value keeps its code for good, and a new one takes the next that its attribute has free. #}

{% macro last_codes(values) %}last_codes AS (SELECT attribute, MAX(code) AS last_code FROM {{ values }} GROUP BY attribute){% endmacro %}

{# For a row that is joined to `last_codes`. `kept` is its stored code, or null. #}
{% macro code(kept, attribute, order) -%}
CAST(COALESCE({{ kept }}, COALESCE(last_code, 0) + ROW_NUMBER() OVER (PARTITION BY {{ attribute }}, SIGN({{ kept }}) ORDER BY {{ order }})) AS {{ types.int }})
{%- endmacro %}
