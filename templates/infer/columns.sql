{# One row per column that has a value. Shares are of the rows that have one. #}
{% macro share(condition) %}coalesce(sum(n) FILTER (WHERE {{ condition }}), 0) / sum(n){% endmacro %}
WITH described AS (
    SELECT
        position, val, n,
        length(val) AS size,
        CASE WHEN regexp_full_match(val, '\d+') THEN TRY_CAST(val AS BIGINT) END AS whole,
        TRY_CAST(regexp_extract(val, '^\D*(\d+)$', 1) AS BIGINT) AS counter,
        row_number() OVER (PARTITION BY position ORDER BY n DESC) AS place,
        sum(n) OVER (PARTITION BY position, length(val)) AS n_of_size
    FROM values_{{ side }}
)
SELECT
    position,
    CAST(sum(n) AS BIGINT) AS filled,
    count(*) AS different,
    {{ share("place <= 25") }} AS common,
    sum(n * size) / sum(n) AS length,
    max(size) AS longest,
    arg_max(size, (n_of_size, size)) AS usual_length,
    max(n_of_size) / sum(n) AS of_usual_length,
    sum(n * len(string_split(val, ' '))) / sum(n) AS words,
    {{ share("contains(val, ' ')") }} AS several_words,
    {{ share("regexp_full_match(val, '[^,]+, ?[^,]+')") }} AS one_comma,
    {{ share("regexp_matches(val, %s, 'i')" % titles | literal) }} > 0.005 AS titled,
    {{ share("contains(val, '@')") }} AS emails,
    {{ share("regexp_matches(val, '\\d')") }} AS with_digit,
    {{ share("regexp_matches(val, '(^| )\\pL{4,}( |,|$)')") }} AS with_word,
    {{ share("whole IS NOT NULL") }} AS integers,
    {{ share("regexp_full_match(val, '-?\\d+\\.\\d+')") }} AS decimals,
    {{ share("whole BETWEEN 1 AND 12") }} AS months,
    {{ share("whole BETWEEN 1 AND 31") }} AS days,
    {{ share("whole BETWEEN 1700 AND 2100") }} AS years,
    CASE WHEN count(counter) = count(*) THEN max(counter) - min(counter) + 1 END AS span
FROM described
GROUP BY position
