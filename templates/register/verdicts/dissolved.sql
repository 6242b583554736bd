-- Each of their records starts alone.
SELECT record_key, source_bit, CAST(record_key AS {{ types.big }}) AS label, fresh FROM {{ own("unsettled") }}
