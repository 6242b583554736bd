-- Those with reasons give way.
correction IN (SELECT correction FROM {{ own("entries") }})
