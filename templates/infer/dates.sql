{# How many values of each column fit each set of formats. Bit i stands for the i-th format. #}
{% import "infer/macros.sql" as profile %}
WITH candidates AS (
    SELECT position, {{ profile.date_text("val") }} AS val, n
    FROM values_{{ side }}
    WHERE length(val) BETWEEN 6 AND 40
        AND regexp_matches(val, '^(\d{6,8}|\d\d?\pL{3}\d{2,4}|\w+\W{1,2}\w+\W{1,2}\d+)([ T]\d{1,2}:.*)?$')
)
SELECT
    position,
{% for format, pattern in formats.items() %}
    {{ "+ " if not loop.first }}CASE
        WHEN NOT regexp_full_match(val, {{ pattern | literal }}) THEN 0
        WHEN try_strptime(val, {{ format | literal }}) IS NULL THEN 0
        ELSE {{ 2 ** loop.index0 }}
    END
{% endfor %}
        AS fits,
    ltrim(split_part(val, '-', 1), '0') = ltrim(split_part(val, '-', 2), '0') AS symmetric,
    CAST(sum(n) AS BIGINT) AS n
FROM candidates
GROUP BY ALL
