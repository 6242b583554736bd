-- The people that were fused from them give way.
EXISTS (SELECT 1 FROM {{ own("emptied") }} e WHERE e.fused_year = load_year AND e.fused_entity = entity)
