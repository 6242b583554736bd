-- The clean values of the records of all files.
{% for label, source in sources.items() %}
{{ "UNION ALL BY NAME " if not loop.first }}SELECT {{ (label ~ ":") | literal }} || ids.id AS id,
{% for name in source.attributes %}
    {{ name }}_values.val AS {{ name }}_val,
{% endfor %}
FROM {{ tmp(source.name, "records") }} records JOIN {{ tmp(source.name, "ids") }} ids USING (record_key)
{% for name in source.attributes %}
LEFT JOIN (FROM {{ tmp("dictionary") }} WHERE attribute = '{{ name }}') {{ name }}_values ON {{ name }}_values.code = {{ name }}_code
{% endfor %}
{% endfor %}
