SELECT * FROM {{ tmp("bridges") }} WHERE source = '{{ source }}'
