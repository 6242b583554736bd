-- The pairs of values of {{ name }} that reach a level which no key can stand for.
SELECT one_code, other_code, {{ name }}_level AS level_no FROM {{ comparisons }} WHERE {{ name }}_level IN ({{ levels | listed }})
