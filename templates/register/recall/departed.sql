-- Someone who left may return under new ids, so their last records can still be found, under the source number 0.
SELECT a.record_key, 0, 0, 0, a.former_entity, a.base_entity, a.base_entity, 0, 0, {{ register.attributes | listed("v.", "_code") }}
FROM {{ own("absent") }} a JOIN {{ own("versions") }} v ON v.record_key = a.record_key AND v.version_no = a.version_no
WHERE NOT EXISTS (SELECT 1 FROM {{ own("staying") }} s WHERE s.base_entity = a.base_entity)
