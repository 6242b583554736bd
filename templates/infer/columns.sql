{# One row for each column that has a value. Shares are of the rows that have one. #}
{% macro share(condition) %}coalesce(sum(records) FILTER (WHERE {{ condition }}), 0) / sum(records){% endmacro %}
WITH ranked AS (
    SELECT position, val, records, length(val) AS size,
        row_number() OVER (PARTITION BY position ORDER BY records DESC) AS place,
        sum(records) OVER (PARTITION BY position, length(val)) AS records_of_size,
        TRY_CAST(regexp_extract(val, '^\D*(\d+)$', 1) AS BIGINT) AS counter
    FROM counted
),
sizes AS (
    SELECT position, CAST(sum(records) AS BIGINT) AS filled, count(*) AS different, {{ share("place <= 25") }} AS common,
        sum(records * size) / sum(records) AS length, max(size) AS longest,
        arg_max(size, (records_of_size, size)) AS usual_length, max(records_of_size) / sum(records) AS of_usual_length,
        CASE WHEN count(counter) = count(*) THEN max(counter) - min(counter) + 1 END AS span,
        coalesce(sum(records) FILTER (WHERE regexp_matches(val, {{ generation | literal }}, 'i')), 0)
            / sum(records) AS generations
    FROM ranked GROUP BY position
),
cut AS (
    SELECT position, records, regexp_replace(nfc_normalize(strip_accents(val)), '[\s\pZ]+', ' ', 'g') AS val,
        TRY_CAST(regexp_extract(val, '^\d+$') AS BIGINT) AS whole
    FROM tasted
),
marks AS (
    SELECT position, records, sum(records) OVER (PARTITION BY position) AS filled, coalesce(
{% for listing in listings %}
        nullif(regexp_extract(val, {{ listing | literal }}, 1, 'i'), ''){{ "," if not loop.last }}
{% endfor %}
    ) AS mark
    FROM tasted
),
lists AS (
    SELECT position, list(mark ORDER BY mark) AS separators
    FROM (SELECT position, mark FROM marks WHERE mark IS NOT NULL GROUP BY position, mark, filled HAVING sum(records) > 0.02 * filled)
    GROUP BY position
),
ends AS (
    SELECT position, count(*) OVER (PARTITION BY position) / 2 AS different, word
    FROM (SELECT position, unnest([split_part(lower(val), ' ', 1), split_part(lower(val), ' ', -1)]) AS word FROM cut)
),
stock AS (
    SELECT position, min(word) AS stock_word FROM (
        SELECT position, word FROM ends WHERE NOT regexp_full_match(trim(word, '.,'), {{ common_names | literal }})
        GROUP BY position, word, different HAVING count(*) > greatest(0.2 * different, 10)
    ) GROUP BY position
),
shapes AS (
    SELECT position, len(list_distinct(flatten(list(regexp_extract_all(lower(val), '\pL{3,}'))))) AS vocabulary,
        sum(records * len(string_split(val, ' '))) / sum(records) AS words,
{% for name, pattern in shapes.items() %}
        coalesce(sum(records) FILTER (WHERE regexp_matches(val, {{ pattern | literal }}, 'i')), 0) / sum(records) AS {{ name }},
{% endfor %}
        {{ share("whole IS NOT NULL") }} AS integers, {{ share("whole BETWEEN 1 AND 12") }} AS months,
        {{ share("whole BETWEEN 1 AND 31") }} AS days, {{ share("whole BETWEEN 1700 AND 2100") }} AS years
    FROM cut GROUP BY position
)
SELECT * REPLACE (coalesce(separators, []) AS separators) FROM sizes JOIN shapes USING (position) LEFT JOIN lists USING (position)
    LEFT JOIN stock USING (position)
