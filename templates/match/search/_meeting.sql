{% from "match/blocks/_meeting.sql" import agrees %}
{# To follow FROM: each record l that searches, and the records r that it meets in this pass, ending in a WHERE. #}
{% macro meeting(search, pass) -%}
{{ search.blocked(pass) }} r JOIN (SELECT * FROM {{ search.table("keyed") }} WHERE pass_no = {{ pass.number }} AND sampled <= {{ search.most_sampled }}) l ON l.block_key = r.block_key
WHERE l.record_key <> r.record_key
{%- for each in pass.predicates if each.key in pass.many[1:] %} AND {{ agrees(search.pair, each, ("l.", "r.")) }}{% endfor %}
{%- if search.screened +%}
    AND l.needed <= 0{% for name in search.pair.compared %} + CASE WHEN l.{{ name }}_code = r.{{ name }}_code THEN l.{{ name }}_gain ELSE 0 END{% endfor %}
{%- for name, each in search.pair.compared.items() if each.confirms %} {{ "AND (l.sampled = 0 " if loop.first }}OR l.{{ name }}_code = r.{{ name }}_code{{ ")" if loop.last }}{% endfor %}
{%- endif %}
{%- endmacro %}
