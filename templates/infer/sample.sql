{# Rows are drawn by their text, so the file's format and the order of its rows and columns change
   nothing. `tasted` is fewer values still, each weighted to stand for those that were left out. #}
{% from "infer/_fields.sql" import rows_of %}
CREATE OR REPLACE MACRO is_blank(val) AS upper(val) IN ({{ blanks | map("literal") | join(", ") }})
    OR regexp_matches(upper(strip_accents(val)), {{ unstated | literal }})
    OR trim(val, '-.?*_/ ') = '' AND val <> '-';

CREATE TABLE sample_{{ side }} AS
SELECT * FROM {{ rows_of(layout) }}
{% if layout.rows > size %}
WHERE hash({% for name in layout.names | sort %}c{{ layout.names.index(name) }}{{ ", " if not loop.last }}{% endfor %}) % {{ layout.rows }} < {{ size }}
{% endif %};

CREATE OR REPLACE TABLE counted AS
SELECT CAST(substr(col, 2) AS INTEGER) AS position, val, count(*) AS records
FROM sample_{{ side }} UNPIVOT (val FOR col IN (COLUMNS(*)))
GROUP BY ALL
HAVING NOT is_blank(val);

CREATE OR REPLACE TABLE tasted AS
WITH spaced AS (SELECT *, sum(records) OVER (PARTITION BY position) / {{ tasted }} AS step FROM counted)
SELECT position, val, CAST(greatest(records, step) AS BIGINT) AS records
FROM spaced
WHERE hash(val) % 1000 < 1000 * records / step;

SELECT count(*) FROM sample_{{ side }}
