-- {{ sentence }}
SELECT * FROM {{ origin }}
