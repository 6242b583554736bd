-- {{ sentence }}
SELECT * FROM {{ table }}
