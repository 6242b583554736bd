-- The merges, splits and reissued ids in which an entity had a part.
SELECT load_year, event, entity, successor FROM {{ stored("events") }} WHERE entity = {{ entity }} OR successor = {{ entity }} ORDER BY load_year, event, entity, successor
