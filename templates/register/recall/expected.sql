-- What is remembered of {{ member.name }}.
SELECT * FROM {{ own("remembered") }} WHERE source_name = '{{ member.name }}'
