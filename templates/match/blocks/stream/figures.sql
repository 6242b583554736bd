{% set once = "DISTINCT " if stream.passes | selectattr("many") | list else "" %}
-- The records that searched in each pass, and those whose block was too large.
SELECT CAST(CASE pass_no{% for pass in stream.passes %} WHEN {{ pass.number }} THEN '{{ stream.name }}: {{ pass }}'{% endfor %} END AS {{ types.label }}) AS item,
    COUNT({{ once }}record_key) AS records, COUNT({{ once }}CASE WHEN sampled > {{ stream.most_sampled }} THEN record_key END) AS skipped_records
FROM {{ stream.table("seekers") }} GROUP BY pass_no
