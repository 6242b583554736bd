-- Check that counts are spooled as `sqlmpi train` reads them.
SELECT {{ place }}, CASE WHEN COUNT(*) = 1 THEN 'pass' ELSE 'FAIL' END, 'a spool file has the form that training reads'
FROM {{ kept("spooled") }}
WHERE REGEXP_REPLACE(text, '[[:space:]]') = '"WHOLE","PART","ABSENT","TEXT"12345678901234,1.25,,"a"'
