{# Sorted neighbourhood: values meet if a window of this size, slid over the sorted distinct values,
   holds both. Each value's keys are the positions of the windows that hold it. Sorting values and
   not records means that equal values always meet, and that no tie decides anything.
   `whole` says that a key depends on the other values. #}
{% set example, whole = 5, true %}
{% set offered = {"name": [3], "text": [4]} %}
{% macro items(values, number) -%}
SELECT v.code, {{ db.cast("v.place + p.pos", "label") }} AS item
FROM (SELECT code, ROW_NUMBER() OVER (ORDER BY code) AS place FROM {{ values }}) v {{ db.each(number, "p") }}
{%- endmacro %}
