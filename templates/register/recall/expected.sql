-- What is remembered of {{ member.name if member else "them" }}.
SELECT * FROM {{ own("remembered") }} WHERE {% if member %}source_name = '{{ member.name }}'{% else %}record_key IN (SELECT record_no FROM {{ own("standing") }}){% endif %}
