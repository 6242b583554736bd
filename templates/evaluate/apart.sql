-- At each cut, every record starts as a part of its own.
SELECT CAST(cuts.cut AS {{ types.int }}) AS cut, u.node, u.node AS part FROM {{ tmp("unsettled") }} u CROSS JOIN {{ db.texts(cuts | map("string") | list, "cut") }} cuts
