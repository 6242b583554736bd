{# <source>_norm: every year of a source, cleaned. It is a view that decodes two narrow tables. #}
{% import "normalise/rows.sql" as rows %}

{% macro prepare(source) %}
{% set codes = source.attributes | map("each_as", "c_%s") | list %}
{% set records, values = kept(source.name, "records"), kept(source.name, "values") %}
{{ db.permanent(records, dict({"load_year": "small", "id": "text"}, **{}.fromkeys(codes, "int")), codes) }}
{{ db.permanent(values, {"load_year": "small", "attribute": "label", "code": "int", "val": "text", "n": "big"}) }}
{% endmacro %}

{% macro switch(source) %}
{% set codes = source.attributes | map("each_as", "c_%s") | list %}
{% set records, values = kept(source.name, "records"), kept(source.name, "values") %}
{{ db.remove(records, "load_year = %d" % source.year) }}
{% call db.insert(records, "%s: the normalised records" % source.name, ["load_year", "id"] + codes) %}
SELECT {{ source.year }}, i.id{% for column in codes %}, s.{{ column }}{% endfor %}

FROM {{ rows.ids(source) }} i JOIN {{ tmp(source.name, "rec") }} s ON s.rn = i.rn
{% endcall %}
{{ db.remove(values, "load_year = %d" % source.year) }}
{% call db.insert(values) %}
{% for name in source.attributes %}
{{ "UNION ALL " if not loop.first }}SELECT {{ source.year }}, {{ db.cast(name | literal, "label") }}, code, val, n_{{ source.name }} FROM {{ tmp("values", name) }} WHERE n_{{ source.name }} > 0
{% endfor %}
{% endcall %}
{% endmacro %}

{% macro views(source) %}
{% call db.view(kept(source.name, "norm")) %}
SELECT {{ db.cast(source.name | literal, "label") }} AS source_name, s.load_year, s.id AS record_id
{% for name in source.attributes %}
    , v{{ loop.index }}.val AS {{ name | quoted }}
{% endfor %}
FROM {{ kept(source.name, "records") }} s
{% for name in source.attributes %}
{% set v = "v%d" % loop.index %}
LEFT JOIN {{ kept(source.name, "values") }} {{ v }}
    ON {{ v }}.attribute = '{{ name }}' AND {{ v }}.load_year = s.load_year AND {{ v }}.code = s.c_{{ name }}
{% endfor %}
{% endcall %}
{% endmacro %}
