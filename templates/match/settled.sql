{% if certain %}
-- The pairs that no pass has found a rival for are settled.
SELECT * FROM {{ certain }}
{% else %}
-- No pair is settled before its rivals are weighed.
SELECT * FROM {{ tmp(pair.name, "scored") }} WHERE 1 = 0
{% endif %}
