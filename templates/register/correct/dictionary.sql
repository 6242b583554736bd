-- The stored values.
SELECT attribute, code, val FROM {{ stored("values") }}
