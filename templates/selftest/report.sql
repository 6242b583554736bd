-- The report. It holds nothing of your data, so it can be sent to those who maintain sqlmpi.
WITH stages AS (
    SELECT stage, MIN(started) AS started, CAST(MAX(finished) AS DATE) - CAST(MIN(started) AS DATE) AS days
    FROM {{ kept("sqlmpi_statements") }} GROUP BY stage
),
lines (part, place, line) AS (
    SELECT 1, 1, 'Report of the self-test of sqlmpi {{ version }}' FROM dual
    UNION ALL SELECT 2, 1, 'server: ' || product || version_full FROM product_component_version
    UNION ALL SELECT 3, 1, 'setting: ' || parameter || ' ' || value FROM nls_database_parameters
        WHERE parameter IN ('NLS_CHARACTERSET', 'NLS_NCHAR_CHARACTERSET', 'NLS_LENGTH_SEMANTICS')
    UNION ALL SELECT 3, 2, 'setting: longest text ' || LENGTH(RPAD('x', 32767, 'x')) FROM dual
    UNION ALL SELECT 3, 3, 'setting: parallel {{ storage.parallel }}, nologging {{ storage.nologging | lower }}' FROM dual
    UNION ALL SELECT 4, 0, 'checks: ' || COUNT(CASE WHEN outcome = 'pass' THEN 1 END) || ' of ' || COUNT(*) || ' pass'
        FROM {{ kept("checks") }}
    UNION ALL SELECT DISTINCT 4, place, outcome || '  ' || claim FROM {{ kept("checks") }} WHERE outcome <> 'pass' OR place > {{ shown }}
    UNION ALL SELECT 5, ROW_NUMBER() OVER (ORDER BY started), 'seconds: ' || ROUND(days * 86400) || ' for ' || stage FROM stages
)
SELECT line FROM lines ORDER BY part, place, line
