{% set hub %}(SELECT hub FROM {{ own("limits") }}){% endset %}
-- The records of the entities that lack the hub, or that a verdict is about.
SELECT * FROM {{ own("searched") }} WHERE {{ db.bit_and("sources", hub) }} = 0 OR fresh = 2
