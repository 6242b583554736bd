-- The records that hold an item of the sample, and how many hold it.
SELECT other.*, COUNT(*) OVER (PARTITION BY other.shelf, other.kind, other.item, other.second_item) AS holders
FROM {{ items }} other
JOIN (SELECT DISTINCT shelf, kind, item, second_item FROM {{ sample_items }}) own
    ON own.shelf = other.shelf AND own.kind = other.kind AND own.item = other.item AND own.second_item = other.second_item
