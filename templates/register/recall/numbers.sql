{% if new %}
-- Add their numbers.
{% else %}
-- The ids of {{ member.name }} that have a number.
{% endif %}
SELECT {{ db.record_key("record_id") }} AS id_key, record_no FROM {{ stored("keys") }}
WHERE source_name = '{{ member.name }}'{% if new %} AND record_no > (SELECT record_no FROM {{ own("last_number") }}){% endif %}
