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

{# To follow FROM: each record l that searches, and the records r that it meets in this pass, ending in a WHERE.
   `allowed` is a cheap condition on both, which is tested before the screen. #}
{% macro meeting(stream, pass, allowed) -%}
{{ passing(stream, pass) }} JOIN (SELECT * FROM {{ stream.table("shelved") }} WHERE pass_no = {{ pass.number }}) l ON l.block_key = {{ block(pass) }} AND l.shelf = r.shelf
{% if stream.screened %}
WHERE CASE WHEN {{ allowed }}
{%- for name, each in stream.pair.compared.items() if each.confirms and not stream.confirmed(pass) %} {{ "AND (l.sampled = 0 " if loop.first }}OR l.{{ name }}_code = r.{{ name }}_code{{ ")" if loop.last }}{% endfor +%}
    THEN -l.needed{% for name in stream.pair.compared %} + {% if name in pass.equal %}l.{{ name }}_gain{% else %}CASE l.{{ name }}_code WHEN r.{{ name }}_code THEN l.{{ name }}_gain ELSE 0 END{% endif %}{% endfor %} END >= 0
{%- else %}
WHERE {{ allowed }}
{%- endif %}
{%- for each in pass.predicates if each.key in pass.many[1:] %} AND {{ agrees(stream.pair, each, ("l.", "r.")) }}{% endfor %}
{%- endmacro %}
