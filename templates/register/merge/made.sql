{% from "resolve/_chance.sql" import millionths %}
-- Count the links, and the false ones that their probabilities let one expect.
SELECT method, COUNT(*), COALESCE(SUM(1000000 - {{ millionths("logit") }}), 0) FROM {{ own("links") }} WHERE method IS NOT NULL GROUP BY method
