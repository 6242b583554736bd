-- The records that searched in each pass, and those whose block was too large.
SELECT CAST(CASE pass_no{% for pass in search.passes %} WHEN {{ pass.number }} THEN '{{ search.name }}: {{ pass }}'{% endfor %} END AS {{ types.label }}) AS item,
    COUNT(*) AS records, COUNT(CASE WHEN sampled > {{ search.most_sampled }} THEN 1 END) AS skipped_records
FROM {{ search.table("keyed") }} GROUP BY pass_no
