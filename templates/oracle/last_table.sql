{% from "dialects/oracle/ownership.sql" import owned %}
-- The list of our tables goes too, if it is empty.
BEGIN FOR unused IN (SELECT COUNT(*) AS names FROM {{ owned }} HAVING COUNT(*) = 0)
LOOP EXECUTE IMMEDIATE 'DROP TABLE {{ owned }} PURGE'; END LOOP; END;
