-- The model now scores the known links that the strict pass does not reach.
SELECT * FROM {{ tmp(pair.name, "sampled_links") }} WHERE known = 1 AND pass_no = 0
