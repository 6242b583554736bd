{# The usual ways of writing "no value". Those that are also words or names count only as
   programs write them. #}
CREATE TABLE placeholders_{{ side }} AS
SELECT DISTINCT val
FROM values_{{ side }}
WHERE val IN ('NA', 'NULL', 'null', 'None', 'nan', 'NaN', '\N', '<NA>', 'NaT')
    OR lower(val) IN ('n/a', 'n.a.', 'unknown', 'missing', 'not known', '(null)', '(blank)')
    OR regexp_full_match(val, '[-.?*_/–—]{1,4}')
    OR val IN ('#N/A', '#VALUE!', '#REF!', '#DIV/0!', '#NAME?', '#NUM!', '#NULL!');

DELETE FROM values_{{ side }} WHERE val IN (FROM placeholders_{{ side }});

SELECT val FROM placeholders_{{ side }} ORDER BY val
