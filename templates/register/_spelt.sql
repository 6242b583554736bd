{# To follow the history h in a FROM: the spellings s that were current in its year. It ends in a WHERE. #}
{% macro as_then(spellings) -%}
LEFT JOIN {{ spellings }} s ON s.record_no = h.record_no AND s.load_year <= h.load_year
LEFT JOIN (
    SELECT old.record_no, old.load_year, MIN(later.load_year) AS until_year FROM {{ spellings }} old
    JOIN {{ spellings }} later ON later.record_no = old.record_no AND later.load_year > old.load_year GROUP BY old.record_no, old.load_year
) replaced ON replaced.record_no = s.record_no AND replaced.load_year = s.load_year
WHERE COALESCE(until_year, 9999) > h.load_year
{%- endmacro %}

{# What is shown of an attribute of the record h, whose clean value is `val`. #}
{% macro shown(register, name, val) -%}
{% set text %}s.w_{{ name }}{% endset %}
{% set letters = db.column(db.letters(text)) %}
{% if register.spellings.within(name) -%}
COALESCE(CASE WHEN h.source_name NOT IN ({{ register.spellings.within(name) | listed("'", "'") }}) THEN {{ text }} WHEN LENGTH({{ letters }}) = LENGTH({{ text }})
    THEN SUBSTR({{ text }}, NULLIF(INSTR(' ' || {{ letters }}, ' ' || {{ val }}), 0), LENGTH({{ val }})) END, {{ val }})
{%- elif name in register.spellings.attributes %}COALESCE({{ text }}, {{ val }})
{%- else %}{{ val }}{% endif %}
{%- endmacro %}

{# The clean identifier of the record h, whose key is k. #}
{% macro identifier(register, name) -%}
{% if register.spellings.issuers(name) %}COALESCE(s.i_{{ name }}, CASE WHEN h.source_name IN ({{ register.spellings.issuers(name) | listed("'", "'") }}) THEN k.record_id END){% else %}s.i_{{ name }}{% endif %}
{%- endmacro %}

{% macro shown_identifier(register, name) -%}
CASE WHEN h.source_name IN ({{ register.spellings.issuers(name) | listed("'", "'") or "NULL" }}) THEN k.record_id ELSE COALESCE(s.w_{{ name }}, s.i_{{ name }}) END
{%- endmacro %}

{# A query: each record of `history` as it was spelt. The other relations are stored ones, or the part that is needed. #}
{% macro records(register, history, keys, versions, spellings, values) -%}
SELECT h.load_year, h.record_no, h.source_name, k.record_id, h.entity, h.present, LEAST(h.since, h.load_year) AS since,
{% for name in register.attributes %}
{% set val %}{{ name }}_value.val{% endset %}
    v.c_{{ name }}, {{ shown(register, name, val) | indent }} AS w_{{ name }},
{% endfor %}
{% for name in register.spellings.identifiers %}
    {{ identifier(register, name) }} AS i_{{ name }}, {{ shown_identifier(register, name) }} AS w_{{ name }},
{% endfor %}
FROM {{ history }} h JOIN {{ keys }} k ON k.record_no = h.record_no
LEFT JOIN {{ versions }} v ON v.record_no = h.record_no AND v.version_no = h.version_no
{% for name in register.attributes %}
LEFT JOIN (SELECT code, val FROM {{ values }} WHERE attribute = '{{ name }}') {{ name }}_value ON {{ name }}_value.code = v.c_{{ name }}
{% endfor %}
{{ as_then(spellings) }}
{%- endmacro %}

{# A query: each of `people`, with its fused values as the records that gave them were spelt. `spelt` is from `records`.
   An identifier is taken from the source that issues it, or else by rank. #}
{% macro golden(register, people, spelt) -%}
SELECT p.load_year, p.entity, p.resident, p.decided_by,
{% for name in register.attributes %}
    COALESCE(p.t_{{ name }}, MIN(CASE WHEN r.source_name = p.s_{{ name }} AND r.c_{{ name }} = p.c_{{ name }} THEN r.w_{{ name }} END)) AS {{ name | quoted }}, p.s_{{ name }} AS {{ name }}_source,
{% endfor %}
{% for name in register.spellings.identifiers %}
    COALESCE({% for source in register.spellings.holders(name) %}MIN(CASE WHEN r.source_name = '{{ source }}' AND r.i_{{ name }} IS NOT NULL THEN r.w_{{ name }} END), {% endfor %}NULL) AS {{ name | quoted }},
{% endfor %}
FROM {{ people }} p JOIN {{ spelt }} r ON r.load_year = p.load_year AND r.entity = p.entity AND r.present = 1
GROUP BY p.load_year, p.entity, p.resident, p.decided_by, {{ register.attributes | listed("p.t_") }}, {{ register.attributes | listed("p.s_") }}
{%- endmacro %}
