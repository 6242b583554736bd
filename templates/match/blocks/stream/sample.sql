-- Blocks are sized from one record in {{ one_in }}.
SELECT * FROM {{ records }} WHERE MOD(record_key, {{ one_in }}) = 0
