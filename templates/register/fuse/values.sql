-- The values of {{ name }}.
SELECT code, val FROM {{ tmp("dictionary") }} WHERE attribute = '{{ name }}'
