-- The values of the judged records of {{ source }}, in the year nearest to the one that the reviewer saw.
WITH versions AS (
    SELECT g.verdict_id, r.*, ROW_NUMBER() OVER (PARTITION BY g.verdict_id, r.id ORDER BY ABS(r.load_year - g.seen_year), r.load_year) AS place
    FROM {{ kept(source, "records") }} r JOIN {{ given }} g ON g.record_id = r.id
    WHERE NOT EXISTS (SELECT 1 FROM {{ kept("sqlmpi_judged") }} j WHERE j.verdict_id = g.verdict_id AND j.source_name = '{{ source }}')
),
codes AS (
{% for name in attributes %}
    {{ "UNION ALL " if not loop.first }}SELECT verdict_id, id, load_year, CAST({{ name | literal }} AS {{ types.label }}) AS attribute, c_{{ name }} AS code FROM versions WHERE place = 1
{% endfor %}
)
SELECT c.verdict_id, '{{ source }}', c.id, c.attribute, v.val
FROM {{ kept(source, "values") }} v JOIN codes c ON c.load_year = v.load_year AND c.attribute = v.attribute AND c.code = v.code
