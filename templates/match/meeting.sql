{# Whether two given records would meet in a pass. `codes` % side starts the column of a code. #}
{% import "compare/values.sql" as values %}

{# Left joins that give the pairs what `agrees` reads, for these passes. #}
{% macro lookups(pair, passes, codes) %}
{% set extra, tables = pair.extra_keys(passes) | map(attribute="column") | list, {} %}
{% for each in passes | map(attribute="single") | sum(start=[]) %}
{% if each.key and each.key.column in extra %}
{% set _ = tables.update({"k_" ~ each.key.column: (values.key_table(pair, each.key), each.attribute)}) %}
{% elif each.key %}
{% set _ = tables.update({"v_" ~ each.attribute: (values.table(pair, each.attribute), each.attribute)}) %}
{% elif each.other %}
{% for name in (each.attribute, each.other) %}{% set _ = tables.update({"v_" ~ name: (values.table(pair, name), name)}) %}{% endfor %}
{% endif %}
{% endfor %}
{% for alias, (table, name) in tables.items() %}
{% for side in "lr" %}
LEFT JOIN {{ table }} {{ side }}{{ alias }} ON {{ side }}{{ alias }}.code = {{ codes % side }}{{ name }}
{% endfor %}
{% endfor %}
{% endmacro %}

{# A condition: the predicate holds. It is null if a single key is missing. #}
{% macro agrees(pair, pass, each, codes) -%}
{% set name, l, r = each.attribute, codes % "l" ~ each.attribute, codes % "r" ~ each.attribute %}
{% if each.other -%}
lv_{{ name }}.h + lv_{{ each.other }}.h = rv_{{ name }}.h + rv_{{ each.other }}.h
{%- elif not each.key -%}
{{ l }} = {{ r }}
{%- elif each.key.many -%}
EXISTS (SELECT 1 FROM {{ values.key_table(pair, each.key) }} a CROSS JOIN {{ values.key_table(pair, each.key) }} b
    WHERE a.code = {{ l }} AND b.code = {{ r }} AND a.k = b.k)
{%- elif each.key.column in pair.extra_keys([pass]) | map(attribute="column") -%}
lk_{{ each.key.column }}.k = rk_{{ each.key.column }}.k
{%- else -%}
lv_{{ name }}.k_{{ each.key.column }} = rv_{{ name }}.k_{{ each.key.column }}
{%- endif %}
{%- endmacro %}

{# 1 if all of the pass's predicates hold, and else 0. #}
{% macro holds(pair, pass, codes) -%}
CASE WHEN {% for each in pass.predicates %}{{ "\n    AND " if not loop.first }}{{ agrees(pair, pass, each, codes) | indent }}{% endfor %} THEN 1 ELSE 0 END
{%- endmacro %}
