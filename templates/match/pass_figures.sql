-- The size of each pass.
SELECT 'pass ' || CAST(pass_no AS {{ types.label }}) AS item, pairs, most_partners, blocked_records FROM {{ tmp(pair.name, "pass_sizes") }}
