-- No pass is past the limit.
SELECT 'Pair {{ pair.name }}: pass ' || CAST(pass_no AS {{ types.label }}) || ' would build ' || CAST(CAST(pairs AS {{ types.big }}) AS {{ types.label }})
    || ' pairs, and max_pairs is {{ pair.spec.max_pairs }}. Add a key to the pass, or raise the limit.' AS message
FROM {{ tmp(pair.name, "pass_sizes") }} WHERE pairs > {{ pair.spec.max_pairs }}
