{# The same for any order of the first 12 characters, so it survives a transposition. The sum of
   seventh powers is exact in a double. #}
{% set offered = {"name": [none], "code": [none]} %}
{% macro key(value, number) -%}
CASE WHEN {{ db.matches(value, "^[ -Z]+$") }} THEN CAST(CAST(
    {%+ for place in range(1, 13) %}{{ " + " if not loop.first }}POWER(COALESCE(ASCII(SUBSTR({{ value }}, {{ place }})), 0), 7){% endfor +%}
AS {{ types.big }}) AS {{ types.label }}) END
{%- endmacro %}
