-- A deduplication names an entity by its least id. Where that is erased, the next takes its place.
SELECT load_year, record_id, MIN(record_id) OVER (PARTITION BY load_year, entity) AS entity FROM {{ table }}
WHERE entity IN (SELECT erased_id FROM {{ own("spans") }} WHERE erased_source = '{{ source }}') AND record_id NOT IN (SELECT erased_id FROM {{ own("spans") }} WHERE erased_source = '{{ source }}')
