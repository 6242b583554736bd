-- The size of each pass.
SELECT * FROM {{ tmp(pair.name, "pass_sizes") }}
