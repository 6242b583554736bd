{% from "dialects/oracle/ownership.sql" import drop_ours, owned %}
-- Drop the self-test's tables, and fail if a check did.
BEGIN
    FOR tally IN (SELECT COUNT(*) AS failures FROM {{ kept("checks") }} WHERE outcome <> 'pass')
    LOOP
        {{ drop_ours("1 = 1") | indent(8) }}
        EXECUTE IMMEDIATE 'DROP TABLE {{ owned }} PURGE';
        IF tally.failures > 0 THEN
            RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || tally.failures || ' checks failed. See FAIL above.');
        END IF;
    END LOOP;
END;
