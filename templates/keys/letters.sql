{# Each run of so many characters once the spaces are gone, so that KX 12 and KX12 have the same. #}
{% set example = 3 %}
{% macro items(values, number) -%}
{% set runs %}GREATEST(LENGTH(v.letters) - {{ number - 1 }}, 1){% endset %}
SELECT v.code, SUBSTR(v.letters, p.pos, {{ number }}) AS item
FROM (SELECT code, REPLACE(val, ' ', '') AS letters FROM {{ values }}) v {{ db.each(runs, "p") }}
{%- endmacro %}
