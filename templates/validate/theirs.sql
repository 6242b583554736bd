{% from "validate/_published.sql" import published %}
-- Where a record has one partner at most, another link of ours contradicts theirs.
WITH beside_ours AS (
    SELECT u.*, left_records.id AS known_left_id, right_records.id AS known_right_id,
{% for side in pair.sides %}
{% if side in pair.exclusive %}
        {{ side.name }}_links.{{ side.other }}_id AS our_{{ side.other }}_id,
{% else %}
        CAST(NULL AS {{ types.text }}) AS our_{{ side.other }}_id,
{% endif %}
{% endfor %}
    FROM {{ tmp("unshared") }} u
{% for side in pair.sides %}
    LEFT JOIN {{ kept(side.source.name, "records") }} {{ side.name }}_records
        ON {{ side.name }}_records.load_year = {{ side.source.year }} AND {{ side.name }}_records.id = u.{{ side.name }}_id
{% if side in pair.exclusive %}
    LEFT JOIN {{ published(pair, only_links=true) }} {{ side.name }}_links ON {{ side.name }}_links.{{ side.name }}_id = u.{{ side.name }}_id
{% endif %}
{% endfor %}
)
SELECT CAST(CASE WHEN COALESCE(our_left_id, our_right_id) IS NULL THEN 'not_found' ELSE 'contradicted' END AS {{ types.label }}) AS outcome,
    CAST(left_id AS {{ types.text }}) AS left_id, CAST(right_id AS {{ types.text }}) AS right_id, probability,
    CAST(NULL AS {{ types.label }}) AS method,
    CAST(CASE WHEN COALESCE(our_left_id, our_right_id) IS NOT NULL THEN 'linked to another record'
        WHEN known_left_id IS NULL OR known_right_id IS NULL THEN 'unknown id'
        WHEN status = 'review' THEN 'for review' WHEN status = 'rival' THEN 'rejected'
        ELSE 'no candidate' END AS {{ types.label }}) AS note,
    our_left_id, our_right_id
FROM beside_ours
