-- {{ sentence }}
SELECT * FROM {{ of }}
