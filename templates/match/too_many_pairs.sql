-- No pass is past the limit.
SELECT 'Pair {{ pair.name }}: ' || item || ' would build ' || CAST(pairs AS {{ types.big }}) || ' pairs, and max_pairs is {{ pair.spec.max_pairs }}. '
    || 'Add a key to the pass, or raise the limit.' AS message FROM {{ tmp(pair.name, "pass_sizes") }} WHERE pairs > {{ pair.spec.max_pairs }}
