{% set insert %}
INSERT INTO {{ kept("checks") }} SELECT {{ place }}, CASE WHEN {{ condition }}
    THEN 'pass' ELSE 'FAIL' END, {{ claim | literal }} FROM dual
{% endset %}
-- Check that {{ claim }}. It is dynamic SQL, so that it fails alone if Oracle rejects it.
BEGIN
    EXECUTE IMMEDIATE TO_CLOB(' ')
{% for line in insert.splitlines() if line %}
        || {{ line | literal }} || CHR(10){{ ";" if loop.last }}
{% endfor %}
    COMMIT;
EXCEPTION WHEN OTHERS THEN
    INSERT INTO {{ kept("checks") }} VALUES ({{ place }}, 'FAIL', {{ claim | literal }} || ' (Oracle raised an error)');
    COMMIT;
END;
