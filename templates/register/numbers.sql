{# Lasting numbers for ids and values. They are given in the order of the text, so they are the same
   on every engine and may break ties. A number says nothing about a person, so it is stored at once. #}
{% import "register/store.sql" as store %}
{% set t = store.t %}

{% macro numbered(member) -%}
(SELECT {{ db.record_key("record_id") }} AS rn, record_no FROM {{ store.keys }} WHERE source_name = '{{ member.name }}')
{%- endmacro %}

{# Makes tmp_register_numbers (rn, record_no), or adds to it, for the relation `ids` (rn, id). #}
{% macro give(member, ids, first=true) %}
{% if first %}
{% call db.create(t("numbers"), "%s: ids seen before" % member.name) %}SELECT * FROM {{ numbered(member) }} k{% endcall %}
{% endif %}
{% call db.create(t("last")) %}SELECT COALESCE(MAX(record_no), 0) AS record_no FROM {{ store.keys }}{% endcall %}
{% call db.uncompressed() %}{% call db.insert(store.keys, "%s: number the new ids" % member.name) %}
SELECT (SELECT record_no FROM {{ t("last") }}) + ROW_NUMBER() OVER (ORDER BY i.id), '{{ member.name }}', i.id
FROM {{ ids }} i
WHERE NOT EXISTS (SELECT 1 FROM {{ t("numbers") }} k WHERE k.rn = i.rn)
{% endcall %}{% endcall %}
{% call db.insert(t("numbers")) %}
SELECT * FROM {{ numbered(member) }} k WHERE record_no > (SELECT record_no FROM {{ t("last") }})
{% endcall %}
{% endmacro %}

{# For the normalise stage: gives tmp_values_<attribute> the lasting codes. A value of an earlier year
   counts as one record's in n_register, so that it can still be compared. #}
{% macro renumber(name, holders) %}
{% set now, stored = tmp("values", name), "(SELECT code, val FROM %s WHERE attribute = '%s')" % (store.values, name) %}
{% set counts = holders | map(attribute="name") | map("each_as", "n_%s") | list %}
{% call db.insert(store.values, "number the new values of %s" % name) %}
SELECT '{{ name }}', (SELECT COALESCE(MAX(code), 0) FROM {{ stored }} s) + ROW_NUMBER() OVER (ORDER BY v.val), v.val
FROM {{ now }} v WHERE NOT EXISTS (SELECT 1 FROM {{ stored }} s WHERE s.val = v.val)
{% endcall %}
{% call db.create(t("values")) %}
SELECT s.code, s.val, COALESCE(v.h, s.code) AS h, COALESCE({{ counts | join(" + ") }}, 1) AS n_register
{% for count in counts %}
    , COALESCE({{ count }}, 0) AS {{ count }}
{% endfor %}
FROM {{ stored }} s LEFT JOIN {{ now }} v ON v.val = s.val
{% endcall %}
{% call db.create(now) %}SELECT * FROM {{ t("values") }}{% endcall %}
{% endmacro %}
