SELECT * FROM {{ tmp("bridges") }} WHERE source = {{ number }}
