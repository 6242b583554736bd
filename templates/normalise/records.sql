{# tmp_<source>_rec: a narrow row for each record.

   rn       a hash of its id, which differs between engines: no answer may depend on its value
   draw     a hash of its clean values, from 0 to 999999, the same on every engine: for sampling
   c_*      each attribute's code in tmp_values_*, null if missing
   h_*      each identifier that the run needs, hashed
   f_*      1 where a pair's filter holds #}
{% import "normalise/rows.sql" as rows %}
{% import "normalise/text.sql" as text %}
{% import "run/metrics.sql" as metrics %}

{% macro lookups(source, plan) %}
{% for columns, names in source.inputs.items() %}
{% call db.create(tmp(source.name, "map", loop.index)) %}
SELECT {{ columns | join(", ") }},
{% for name in names %}
    v{{ loop.index }}.code AS c_{{ name }},
{% endfor %}
    {{ db.cast("MOD(%s%s, 1000000)" % (db.cast(0, "big"), range(1, names | length + 1) | map("each_as", " + COALESCE(v%s.h, 0)") | join), "int") }} AS h
FROM {{ tmp(source.name, "in", loop.index) }} i
{% for name in names %}
LEFT JOIN {{ tmp("clean", name) }} c{{ loop.index }}
    ON c{{ loop.index }}.piece = i.t_{{ name }} AND c{{ loop.index }}.place = {{ plan.attributes[name].index(source) + 1 }}
LEFT JOIN {{ tmp("values", name) }} v{{ loop.index }} ON v{{ loop.index }}.val = c{{ loop.index }}.val
{% endfor %}
{% endcall %}
{{ db.drop(tmp(source.name, "in", loop.index)) }}
{% endfor %}
{% endmacro %}

{# This runs on every row. A digest, which is long and has no space, is spared all but its case. #}
{% macro identifier(source, name, attribute) -%}
{% set column = source.spec.columns[name] %}
{% set cleaned = plugin("types", "identifier").clean(text.whole(source, name, attribute, "REPLACE(%s, ' ', '')")) %}
{% set long_sentinels = (source.spec.missing + attribute.missing + column.missing) | map("length") | select("ge", 32) | list %}
{% if column.origin | length == 1 and not (column.values or column.width or long_sentinels) -%}
{% set raw = db.text(source.columns[column.origin[0]]) %}
CASE WHEN LENGTH({{ raw }}) >= 32 AND INSTR({{ raw }}, ' ') = 0 THEN UPPER({{ raw }})
    ELSE {{ cleaned | indent }} END
{%- else -%}
{{ cleaned }}
{%- endif %}
{%- endmacro %}

{# To follow FROM: the included rows as s, with a column h_* for each identifier. #}
{% macro identified(source, project) -%}
(
    SELECT s.*
{% for name in source.identifiers %}
        , CASE WHEN s.i_{{ name }} IS NOT NULL THEN {{ db.record_key("s.i_" ~ name) }} END AS h_{{ name }}
{% endfor %}
    FROM (
        SELECT s.*
{% if source.linked %}
            , {{ rows.id(source) | indent(12) }} AS id
{% endif %}
{% for name in source.identifiers %}
            , {{ identifier(source, name, project.attributes[name]) | indent(12) }} AS i_{{ name }}
{% endfor %}
        FROM {{ rows.included(source) | indent(8) }}
    ) s
) s
{%- endmacro %}

{% macro build(source, plan) %}
{% set records = tmp(source.name, "rec") %}
{% call db.create(records, "%s: one narrow row for each record" % source.name) %}
SELECT CASE WHEN s.id >= '!' THEN {{ db.record_key("s.id") }}
    WHEN NULLIF(TRIM(s.id), '') IS NOT NULL THEN {{ db.record_key("s.id") }} END AS rn,
{% for name in source.identifiers %}
    s.h_{{ name }},
{% endfor %}
{% for flag, condition in source.flags.items() %}
    s.{{ flag }},
{% endfor %}
{% for names in source.inputs.values() %}
{% set lookup = loop.index %}
{% for name in names %}
    m{{ lookup }}.c_{{ name }},
{% endfor %}
{% endfor %}
    {{ db.cast("COALESCE(MOD(0%s, 1000000), 0)" % range(1, source.inputs | length + 1) | map("each_as", " + m%s.h") | join, "int") }} AS draw
FROM (
    SELECT s.*
{% for flag, condition in source.flags.items() %}
        , CASE WHEN {{ expression(condition, source.columns, true) }} THEN 1 ELSE 0 END AS {{ flag }}
{% endfor %}
    FROM {{ identified(source, plan.project) | indent }}
) s
{% for columns, names in source.inputs.items() %}
{% set lookup = "m%d" % loop.index %}
LEFT JOIN {{ tmp(source.name, "map", loop.index) }} {{ lookup }}
{% for column in columns %}
    {{ "ON" if loop.first else "AND" }} {{ db.same(lookup ~ "." ~ column, "s." ~ column) }}
{% endfor %}
{% endfor %}
{% endcall %}
{% for _ in source.inputs %}
{{ db.drop(tmp(source.name, "map", loop.index)) }}
{% endfor %}
{% call metrics.add(source.name, "normalise", ["records", "excluded"]) %}
SELECT 'all' AS item, k.n AS records, y.n - k.n AS excluded
FROM (SELECT COUNT(*) AS n FROM {{ records }}) k
CROSS JOIN (SELECT COUNT(*) AS n FROM {{ rows.of_year(source) }}) y
{% endcall %}
{% set where = "Source %s, column %s: " % (source.name, source.spec.id) %}
{% if source.spec.id %}
{% call db.check("%s: every record has an id of its own" % source.name) %}
SELECT {{ where | literal }} || CASE
    WHEN given < n THEN {{ db.text("n - given") }} || ' rows have no id. Give them one, or leave them out with `filter`.'
    ELSE {{ db.text("repeats + 0") }} || ' rows repeat an id. Name an `id` that is unique; if these rows are other years, name the `year_column`.'
    END AS message
FROM (SELECT COUNT(*) AS n, COUNT(rn) AS given FROM {{ records }}) f CROSS JOIN (
    SELECT COUNT(*) AS repeats FROM (SELECT rn, LAG(rn) OVER (ORDER BY rn) AS previous FROM {{ records }}) s WHERE previous = rn
) d
WHERE given < n OR repeats > 0
{% endcall %}
{% endif %}
{% if source.spec.year_column %}
{% call db.check("%s: the year is there" % source.name) %}
SELECT {{ ("Source %s, column %s: no row is of the year %d. Check --year." % (source.name, source.spec.year_column, source.year)) | literal }} AS message
FROM {{ db.one_row }}
WHERE EXISTS (SELECT 1 FROM {{ rows.stored(source) }} s) AND NOT EXISTS (SELECT 1 FROM {{ rows.of_year(source) }})
{% endcall %}
{% endif %}
{% endmacro %}

{% macro bridge(source, plan) %}
{% call db.create(tmp(source.name, "rec"), "%s: only its identifiers" % source.name) %}
SELECT {{ source.identifiers | map("each_as", "s.h_%s") | join(", ") }}
FROM {{ identified(source, plan.project) }}
{% endcall %}
{% endmacro %}
