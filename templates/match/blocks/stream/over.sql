-- The passes now read {{ what }}.
SELECT * FROM {{ records }}
