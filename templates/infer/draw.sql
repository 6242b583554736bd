{# Some records of one file, with a value for each pairing. They are drawn by their value of `key`,
   so that both records of a link are drawn or neither is. #}
{% from "infer/_fields.sql" import comparable, rows_of, text, texts %}
CREATE OR REPLACE TABLE drawn_rows AS
SELECT * FROM {{ rows_of(file.layout) if key and file.sampled < file.layout.rows else "sample_" ~ file.side }}
{% if key %}
{# Missing values would all be drawn together, so the remainder that is drawn is not theirs. #}
WHERE hash(ltrim({% if key.column.integers < 1 or key.join %}regexp_replace(upper(strip_accents({{ text(key) }})), '[ -/]', '', 'g'){% else %}{{ text(key) }}{% endif %}, '0')) % {{ one_in }}
    = (hash('') % {{ one_in }} + 1) % {{ one_in }}
{% endif %}
ORDER BY hash(*COLUMNS(*));

{{ "INSERT INTO drawn" if side else "CREATE OR REPLACE TABLE drawn AS" }}
WITH cells AS ({{ comparable(fields, texts(fields, "drawn_rows"), "row_no", year, as_written) }})
SELECT {{ side }} AS side, 2 * row_no + {{ side }} AS record_no, pairing, val
FROM cells JOIN (VALUES {% for field in paired %}({{ loop.index }}, {{ fields.index(field) }}){{ ", " if not loop.last }}{% endfor %})
    pairings (pairing, field) USING (field)
WHERE val IS NOT NULL
