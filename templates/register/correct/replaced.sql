-- What was stored of them gives way.
load_year = {{ register.year }} AND {{ column }} IN (SELECT {{ column }} FROM {{ own(table) }})
