-- The candidates are now the sampled known links that the strict pass does not reach.
SELECT left_record, right_record, CAST(0 AS {{ types.small }}) AS pass_no, 0 AS left_segment, 0 AS right_segment,
    {%+ for name in pair.compared %}left_{{ name }}_code, right_{{ name }}_code,{{ " " }}{% endfor +%}
FROM {{ tmp(pair.name, "sampled_links") }} WHERE origin = 'known' AND in_strict_pass = 0
