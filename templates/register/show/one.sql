-- The clean values of one record, as if they were given.
WITH its_version AS (
    SELECT v.* FROM {{ stored("versions") }} v JOIN {{ stored("history") }} h ON h.record_no = v.record_no AND h.version_no = v.version_no
    WHERE v.record_no = {{ number }} AND h.record_no = {{ number }} AND h.load_year = {{ register.year }}
)
SELECT '1' AS id, {{ number }} AS record_no, 0 AS entity, 0 AS source_bit{% for name in search.pair.compared %}, c_{{ name }} AS {{ name }}_code{% endfor %} FROM its_version
