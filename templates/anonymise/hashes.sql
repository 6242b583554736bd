{% from "anonymise/_hash.sql" import keyed %}
-- Each {{ attribute.name }} as the hash of its value, followed by those of its keys.
SELECT code, {{ keyed(attribute.spec.type, "val") }} AS own_hash, own_hash
{% for key in keys %}
    || ' ' || COALESCE({{ keyed(key.stem, key.macros.key("val", key.number)) }}, 'X')
{% endfor %}
    AS hashes
FROM {{ pair.values(attribute.name) }} WHERE code > 0
