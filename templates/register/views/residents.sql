-- Those who are resident.
SELECT * FROM {{ kept("register_population") }} WHERE resident = 1
