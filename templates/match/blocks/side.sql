(SELECT * FROM {{ table }} WHERE side = {{ side }})
