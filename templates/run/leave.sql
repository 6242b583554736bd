-- This stage is done.
SELECT '{{ stamp }}' FROM {{ db.one_row }}
