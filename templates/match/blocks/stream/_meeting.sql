{% from "match/blocks/_keys.sql" import narrowed %}
{% from "match/blocks/_meeting.sql" import agrees %}
{# To follow FROM: whatever the stream holds at the time, as r, once for each of its blocks in this pass. #}
{% macro passing(stream, pass) -%}
{{ stream.keyed(pass) }} r{% if pass.many %} JOIN {{ stream.pair.keys(pass.many[0]) }} i ON i.code = r.{{ pass.many[0].attribute }}_code{% endif %}
{%- endmacro %}

{% macro block(pass) -%}
{% set single %}r.pass_{{ pass.number }}_block{% endset %}
{{ single if not pass.many else narrowed(single, "i.key_code") if pass.single else db.block_key(["i.key_code"]) }}
{%- endmacro %}

{# To follow FROM: each record that searches, with each that it meets in a pass, ending in a WHERE. Of the latter it has
   the codes and the `columns`, as met_*. `allowed` is a cheap condition on both, which is tested before the screen. #}
{% macro meetings(stream, columns, allowed) -%}
{% set compared = stream.pair.compared %}
(
{% for pass in stream.passes %}
{% set first = loop.first %}
    {{ "UNION ALL " if not first }}SELECT l.*{% for name in columns %}, r.{{ name }}{{ " AS met_" ~ name if first }}{% endfor %}{% for name in compared %}, r.{{ name }}_code{{ " AS met_" ~ name ~ "_code" if first }}{% endfor +%}
    FROM {{ passing(stream, pass) }} JOIN (SELECT * FROM {{ stream.table("shelved") }} WHERE pass_no = {{ pass.number }}) l ON l.block_key = {{ block(pass) }} AND l.shelf = r.shelf
{%- for each in pass.predicates if each.key in pass.many[1:] %} {{ "WHERE" if loop.first else "AND" }} {{ agrees(stream.pair, each, ("l.", "r.")) }}{% endfor +%}
{% endfor %}
) met
{% if stream.screened %}
WHERE CASE WHEN {{ allowed }}
{%- for name, each in compared.items() if each.confirms %} {{ "AND (sampled = 0 " if loop.first }}OR {{ name }}_code = met_{{ name }}_code{{ ")" if loop.last }}{% endfor +%}
    THEN -needed{% for name in compared %} + CASE {{ name }}_code WHEN met_{{ name }}_code THEN {{ name }}_gain ELSE 0 END{% endfor %} END >= 0
{%- else %}
WHERE {{ allowed }}
{%- endif %}
{%- endmacro %}
