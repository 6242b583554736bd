{% from "anonymise/_hash.sql" import record_id %}
{% for source in sources %}
{{ "UNION ALL " if not loop.first }}SELECT '{{ source.name }}' AS source, id, {{ record_id(source) }} AS hashed_id FROM {{ tmp(source.name, "input") }}
{% endfor %}
