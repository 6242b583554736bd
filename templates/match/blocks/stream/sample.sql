-- Blocks are sized from one record in {{ one_in }}.
SELECT record_key, {{ pair.compared | listed(after="_code") }} FROM {{ records }} WHERE MOD(record_key, {{ one_in }}) = 0
