-- sqlmpi: link ab

--   1 Session       2 Normalise     3 Identify ab   4 Match ab      5 Resolve ab    6 Monitor       7 Publish
--   8 Clean up

-- Reads, and never changes: civil_2015, tax_2015.
-- Publishes all at once, keeping readers' grants: civil_records, civil_values, civil_norm, tax_records, tax_values,
-- tax_norm, scored_ab, link_ab, review_ab, cand_ab.
-- Keeps records in: sqlmpi_erased, sqlmpi_verdicts, sqlmpi_judged, sqlmpi_runs, sqlmpi_metrics, sqlmpi_gates,
-- sqlmpi_approvals.
-- Its scratch, tmp_*, holds personal data, and is dropped at the end.
-- It drops nothing that sqlmpi_tables does not list. After an error, the next run drops the scratch, or `sqlmpi render
-- --stage recover`.

-- For Oracle 19c or later. It stops at the first error. Check the log for SP2- as well.
-- Each statement's time and rows are kept in sqlmpi_statements.
-- Works in the account's schema. Needs CREATE TABLE, CREATE VIEW, a quota, and READ on the sources.
-- Roughly, for each million source records: 380 MB of scratch and as much TEMP, 465 MB published, with indexes, and as
-- much UNDO. Redo: 1395 MB for publishing, and 380 MB for scratch.

-- Stop at the first error, and undo whatever a login script has set.
WHENEVER SQLERROR EXIT FAILURE ROLLBACK
WHENEVER OSERROR EXIT FAILURE ROLLBACK
SET DEFINE OFF SQLBLANKLINES ON EXITCOMMIT OFF AUTOCOMMIT OFF ECHO OFF FEEDBACK OFF PAUSE OFF TIMING OFF
SET LINESIZE 32767 PAGESIZE 0 TAB OFF TRIMOUT ON TRIMSPOOL ON
SET AUTOTRACE OFF
SET SERVEROUTPUT ON

PROMPT ======== 1 Session =========================================

-- Compare and convert alike in every language.
ALTER SESSION SET NLS_SORT = BINARY NLS_COMP = BINARY NLS_NUMERIC_CHARACTERS = '.,' NLS_CALENDAR = GREGORIAN
  NLS_LENGTH_SEMANTICS = BYTE NLS_DATE_FORMAT = 'YYYY-MM-DD' NLS_TIMESTAMP_FORMAT = 'YYYY-MM-DD HH24:MI:SS'
  NLS_TIMESTAMP_TZ_FORMAT = 'YYYY-MM-DD HH24:MI:SS' TIME_ZONE = '+00:00';
ALTER SESSION DISABLE PARALLEL DML;

-- Only a table that was entered here before it was made is dropped or filled.
BEGIN EXECUTE IMMEDIATE 'CREATE TABLE sqlmpi_tables (name VARCHAR2(400 CHAR))';
EXCEPTION WHEN OTHERS THEN IF SQLCODE <> -955 THEN RAISE; END IF; END;
/

-- A run in stages keeps its scratch between them.
BEGIN FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'Another run is between its stages. Finish it, or drop its scratch with `sqlmpi render --stage recover`.'
  AS message FROM sqlmpi_tables WHERE SUBSTR(name, 1, 12) = 'tmp_stage 1 '
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- One run at a time. A lock is a temporary table, which no one can drop while its session lives (ORA-14452).
BEGIN
  FOR held IN (SELECT LOWER(SUBSTR(table_name, 13)) AS area FROM all_tables
    WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND temporary = 'Y' AND INSTR(table_name,
      'SQLMPI_LOCK_') = 1)
  LOOP BEGIN
    EXECUTE IMMEDIATE 'DROP TABLE sqlmpi_lock_' || held.area || ' PURGE';
    FOR ours IN (SELECT object_type, name, CASE object_type WHEN 'TABLE' THEN ' PURGE' END AS how
      FROM sqlmpi_tables JOIN all_objects ON object_name = UPPER(name) AND object_type IN ('TABLE', 'VIEW')
      WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND held.area <> 'tmp'
        AND INSTR(name, held.area || '_') = 1 GROUP BY object_type, name)
    LOOP EXECUTE IMMEDIATE 'DROP ' || ours.object_type || ' ' || ours.name || ours.how; END LOOP;
    DELETE FROM sqlmpi_tables WHERE held.area <> 'tmp' AND INSTR(name, held.area || '_') = 1;
  EXCEPTION WHEN OTHERS THEN IF SQLCODE NOT IN (-942, -14452) THEN RAISE; END IF; END; END LOOP;
  EXECUTE IMMEDIATE 'CREATE GLOBAL TEMPORARY TABLE sqlmpi_lock_tmp ON COMMIT PRESERVE ROWS AS SELECT * FROM dual';
EXCEPTION WHEN OTHERS THEN IF SQLCODE <> -955 THEN RAISE; END IF;
  RAISE_APPLICATION_ERROR(-20001,
    'sqlmpi: Another run is using this schema. Wait for it, or set another `prefix` under [storage].');
END;
/

-- Drop any scratch that a failed run has left.
BEGIN
  FOR ours IN (SELECT object_type, name, CASE object_type WHEN 'TABLE' THEN ' PURGE' END AS how
    FROM sqlmpi_tables JOIN all_objects ON object_name = UPPER(name) AND object_type IN ('TABLE', 'VIEW')
    WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND INSTR(name, 'tmp_') = 1 GROUP BY object_type, name)
  LOOP EXECUTE IMMEDIATE 'DROP ' || ours.object_type || ' ' || ours.name || ours.how; END LOOP;
END;
/

-- Enter the names that this script makes, unless they are taken.
BEGIN
  FOR wanted IN (SELECT name, (SELECT COUNT(*) FROM all_objects WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')
    AND object_name = UPPER(name)) AS taken
    FROM (SELECT column_value AS name FROM TABLE(sys.odcivarchar2list('sqlmpi_statements', 'tmp_steps', 'tmp_metrics',
      'sqlmpi_erased', 'tmp_civil_input', 'tmp_civil_ids', 'tmp_tax_input', 'tmp_tax_ids', 'tmp_spellings',
      'tmp_typed', 'tmp_placeholders', 'tmp_cleaned', 'tmp_value_figures', 'tmp_dictionary', 'tmp_codes',
      'tmp_civil_records', 'tmp_tax_records', 'tmp_record_figures', 'tmp_ab_held', 'tmp_ab_values_last_name',
      'tmp_ab_values_birth', 'tmp_ab_values_postcode', 'tmp_ab_placeholders', 'tmp_ab_identified', 'tmp_ab_doubtful',
      'tmp_ab_candidates', 'tmp_ab_comparisons', 'tmp_ab_unconfirmed', 'sqlmpi_verdicts', 'sqlmpi_judged',
      'tmp_verdicts', 'tmp_ab_lapsed', 'tmp_ab_verdicts', 'tmp_ab_set_aside', 'tmp_ab_contradicted', 'tmp_ab_known',
      'tmp_ab_cannot_link', 'tmp_ab_residuals', 'tmp_ab_keyed', 'tmp_ab_segments', 'tmp_ab_limits', 'tmp_ab_reach',
      'tmp_ab_pass_sizes', 'tmp_ab_members', 'tmp_ab_crowded', 'tmp_ab_oversized', 'tmp_ab_blocked', 'tmp_ab_partners',
      'tmp_ab_scores', 'tmp_ab_strict_pairs', 'tmp_ab_rivalled', 'tmp_ab_certain', 'tmp_ab_remaining',
      'tmp_ab_loose_keyed', 'tmp_ab_loose_blocked', 'tmp_ab_loose_pairs', 'tmp_ab_settled', 'tmp_ab_scored',
      'tmp_ab_settled_segments', 'tmp_ab_earlier_odds', 'tmp_ab_better_odds', 'tmp_ab_better_odds_1', 'tmp_ab_odds',
      'tmp_ab_logits', 'tmp_ab_earlier_penalties', 'tmp_ab_penalties', 'tmp_ab_penalties_1', 'tmp_ab_decided',
      'tmp_ab_modelled', 'tmp_ab_result', 'tmp_ab_totals', 'tmp_ab_sampled_links', 'tmp_ab_reached', 'tmp_ab_bands',
      'tmp_ab_errors', 'sqlmpi_runs', 'sqlmpi_metrics', 'sqlmpi_gates', 'sqlmpi_approvals', 'tmp_run', 'tmp_findings',
      'civil_records', 'civil_values', 'civil_norm', 'tax_records', 'tax_values', 'tax_norm', 'scored_ab', 'link_ab',
      'review_ab', 'cand_ab')))
    WHERE name NOT IN (SELECT name FROM sqlmpi_tables))
  LOOP
    IF wanted.taken > 0 THEN
      RAISE_APPLICATION_ERROR(-20001,
        'sqlmpi: A table ' || wanted.name
        || ' exists that sqlmpi did not make. Set `prefix` under [storage] in the project file.');
    END IF;
    INSERT INTO sqlmpi_tables VALUES (wanted.name);
  END LOOP;
  COMMIT;
END;
/

-- Make the published and durable tables, unless they are there.
BEGIN FOR wanted IN (SELECT column_value FROM TABLE(sys.odcivarchar2list(
  -- Each statement's times, and its table's rows. A step makes a table, inserts into it (+) or deletes (-).
  'sqlmpi_statements (session_id NUMBER(19), stage VARCHAR2(400 CHAR), step VARCHAR2(400 CHAR), started
    TIMESTAMP, finished TIMESTAMP, table_rows NUMBER(19))',
  -- The MD5 of each id whose person was erased. No run reads such a record again.
  'sqlmpi_erased (source_name VARCHAR2(400 CHAR), digest VARCHAR2(400 CHAR))',
  -- Reviewers' verdicts. Rows are only added: an undo names the row that it takes back.
  'sqlmpi_verdicts (left_source VARCHAR2(400 CHAR), left_id VARCHAR2(4000), right_source VARCHAR2(400 CHAR),
    right_id VARCHAR2(4000), verdict VARCHAR2(400 CHAR), reviewer VARCHAR2(4000), decided_at VARCHAR2(400 CHAR),
    undoes VARCHAR2(400 CHAR), verdict_id VARCHAR2(400 CHAR), format_version NUMBER(5))',
  -- The values that the records of each verdict had.
  'sqlmpi_judged (verdict_id VARCHAR2(400 CHAR), source_name VARCHAR2(400 CHAR), record_id VARCHAR2(4000),
    attribute VARCHAR2(400 CHAR), val VARCHAR2(4000))',
  -- Every run. Rows are only ever added, here and in the next three tables.
  'sqlmpi_runs (run NUMBER(10), format NUMBER(10), started TIMESTAMP, stamp VARCHAR2(400 CHAR))',
  -- The figures of every run.
  'sqlmpi_metrics (run NUMBER(10), subject VARCHAR2(400 CHAR), stage VARCHAR2(400 CHAR), item VARCHAR2(400
    CHAR), measure VARCHAR2(400 CHAR), amount BINARY_DOUBLE)',
  -- What the gates found in every run.
  'sqlmpi_gates (run NUMBER(10), subject VARCHAR2(400 CHAR), gate VARCHAR2(400 CHAR), item VARCHAR2(400 CHAR),
    loads VARCHAR2(400 CHAR), observed BINARY_DOUBLE, total BINARY_DOUBLE, allowed BINARY_DOUBLE, outcome
    VARCHAR2(400 CHAR))',
  -- Who let a finding pass, and why.
  'sqlmpi_approvals (run NUMBER(10), subject VARCHAR2(400 CHAR), gate VARCHAR2(400 CHAR), item VARCHAR2(400
    CHAR), loads VARCHAR2(400 CHAR), observed BINARY_DOUBLE, total BINARY_DOUBLE, approver VARCHAR2(400 CHAR),
    reason VARCHAR2(4000), approved TIMESTAMP)',
  -- Every year of civil.
  'civil_records (load_year NUMBER(5), id VARCHAR2(4000))',
  -- Its values, and how many records hold each.
  'civil_values (load_year NUMBER(5), attribute VARCHAR2(400 CHAR), code NUMBER(10), val VARCHAR2(4000), n
    NUMBER(19))',
  -- Every year of tax.
  'tax_records (load_year NUMBER(5), id VARCHAR2(4000))',
  -- Its values, and how many records hold each.
  'tax_values (load_year NUMBER(5), attribute VARCHAR2(400 CHAR), code NUMBER(10), val VARCHAR2(4000), n
    NUMBER(19))',
  -- The pairs of all years.
  'scored_ab (left_year NUMBER(5), right_year NUMBER(5), left_id VARCHAR2(4000), right_id VARCHAR2(4000),
    probability BINARY_DOUBLE, method VARCHAR2(400 CHAR), status VARCHAR2(400 CHAR), pass_no NUMBER(5), weight
    NUMBER(10), logit NUMBER(10))')))
LOOP BEGIN EXECUTE IMMEDIATE 'CREATE TABLE ' || wanted.column_value;
EXCEPTION WHEN OTHERS THEN IF SQLCODE <> -955 THEN RAISE; END IF; END; END LOOP; END;
/

PROMPT ======== 2 Normalise =======================================

-- When this run began. Where stages run apart, each adds a row when it is done.
EXEC DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: Normalise', NULL)
VARIABLE trace VARCHAR2(4000)
BEGIN :trace := q'{BEGIN
  FOR done IN (SELECT session_id, CASE WHEN UPPER(step) = table_name AND num_rows >= 0 THEN TO_CHAR(num_rows)
      WHEN table_name IS NULL THEN 'NULL' ELSE '(SELECT COUNT(*) FROM ' || table_name || ')' END AS counted
    FROM sqlmpi_statements LEFT JOIN all_tables ON owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')
      AND table_name = UPPER(LTRIM(step, '+-'))
    WHERE session_id = TO_NUMBER(SYS_CONTEXT('USERENV', 'SESSIONID')) AND finished IS NULL)
  LOOP EXECUTE IMMEDIATE 'UPDATE sqlmpi_statements SET finished = SYS_EXTRACT_UTC(SYSTIMESTAMP), table_rows = '
    || done.counted || ' WHERE finished IS NULL AND session_id = ' || done.session_id; END LOOP;
  INSERT INTO sqlmpi_statements SELECT TO_NUMBER(SYS_CONTEXT('USERENV', 'SESSIONID')), SYS_CONTEXT('USERENV', 'MODULE'),
    :step, SYS_EXTRACT_UTC(SYSTIMESTAMP), NULL, NULL FROM dual WHERE :step IS NOT NULL;
  DBMS_APPLICATION_INFO.SET_ACTION(:step); DBMS_OUTPUT.PUT_LINE(:step);
END;}'; END;
/
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_steps'
CREATE TABLE tmp_steps AS
SELECT CAST(0 AS NUMBER(10)) AS step, CAST('begin' AS VARCHAR2(400 CHAR)) AS stamp,
  SYS_EXTRACT_UTC(SYSTIMESTAMP) AS finished
FROM dual;

-- The figures of this run: counts, and never a personal value.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_metrics'
CREATE TABLE tmp_metrics AS
SELECT label AS subject, label AS stage, label AS item, label AS measure, CAST(NULL AS BINARY_DOUBLE) AS amount
FROM (SELECT CAST(NULL AS VARCHAR2(400 CHAR)) AS label FROM dual) blank WHERE 1 = 0;

-- The columns that are read from civil, without erased people.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_civil_input'
CREATE TABLE tmp_civil_input AS
SELECT TO_CHAR("CIVIL_NUMBER") AS id, CAST(CASE WHEN TO_CHAR("SURNAME") = TO_NCHAR("SURNAME") THEN TO_CHAR("SURNAME")
  ELSE ASCIISTR(TO_NCHAR("SURNAME")) END AS VARCHAR2(4000)) AS raw_surname, TO_CHAR("BORN") AS raw_born,
  TO_CHAR("POSTCODE") AS raw_postcode, TO_CHAR("TAX_NUMBER") AS raw_tax_number FROM "CIVIL_2015" s
WHERE NOT EXISTS (SELECT 1 FROM sqlmpi_erased e WHERE e.source_name = 'civil' AND e.digest =
  LOWER(RAWTOHEX(STANDARD_HASH(TO_CHAR(s."CIVIL_NUMBER"), 'MD5'))));

-- Ids are wide, so working tables hold only their hash.
CREATE VIEW tmp_civil_ids AS
SELECT TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(id, 'MD5')), 1, 16), 'XXXXXXXXXXXXXXXX') AS record_key, id
  FROM tmp_civil_input;

-- The columns that are read from tax, without erased people.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_tax_input'
CREATE TABLE tmp_tax_input AS
SELECT TO_CHAR("TAX_NUMBER") AS id, CAST(CASE WHEN TO_CHAR("NAME") = TO_NCHAR("NAME") THEN TO_CHAR("NAME")
  ELSE ASCIISTR(TO_NCHAR("NAME")) END AS VARCHAR2(4000)) AS raw_name, TO_CHAR("BIRTH_DATE") AS raw_birth_date,
  TO_CHAR("POSTCODE") AS raw_postcode FROM "TAX_2015" s
WHERE NOT EXISTS (SELECT 1 FROM sqlmpi_erased e WHERE e.source_name = 'tax' AND e.digest =
  LOWER(RAWTOHEX(STANDARD_HASH(TO_CHAR(s."TAX_NUMBER"), 'MD5'))));

-- Ids are wide, so working tables hold only their hash.
CREATE VIEW tmp_tax_ids AS
SELECT TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(id, 'MD5')), 1, 16), 'XXXXXXXXXXXXXXXX') AS record_key, id
  FROM tmp_tax_input;

-- Every distinct spelling of every attribute. `spelling` is what a record finds it by.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_spellings'
CREATE TABLE tmp_spellings AS WITH texts (source, attribute, part, spelling, records, text) AS (
  SELECT 'civil', 'last_name', 0, raw_surname || CHR(1), COUNT(*), TRIM(raw_surname) FROM tmp_civil_input
    GROUP BY raw_surname
  UNION ALL SELECT 'civil', 'birth', 0, raw_born || CHR(1), COUNT(*), TRIM(raw_born) FROM tmp_civil_input
    GROUP BY raw_born
  UNION ALL SELECT 'civil', 'postcode', 0, raw_postcode || CHR(1), COUNT(*), TRIM(raw_postcode) FROM tmp_civil_input
    GROUP BY raw_postcode
  UNION ALL SELECT 'tax', 'last_name', -1, raw_name || CHR(1), COUNT(*), TRIM(raw_name) FROM tmp_tax_input
    GROUP BY raw_name
  UNION ALL SELECT 'tax', 'birth', 0, raw_birth_date || CHR(1), COUNT(*), TRIM(raw_birth_date) FROM tmp_tax_input
    GROUP BY raw_birth_date
  UNION ALL SELECT 'tax', 'postcode', 0, raw_postcode || CHR(1), COUNT(*), TRIM(raw_postcode) FROM tmp_tax_input
    GROUP BY raw_postcode
), words AS (
  SELECT texts.*, CASE part WHEN 1 THEN SUBSTR(text, 1, INSTR(text || ' ', ' ') - 1)
    WHEN -1 THEN SUBSTR(text, INSTR(text, ' ', -1) + 1) END AS word FROM texts
)
-- There are far fewer first words than whole names. Cutting before cleaning is safe if the word has a letter.
SELECT source, attribute, CAST(spelling AS VARCHAR2(4000)) AS spelling, records, CAST(CASE
  WHEN UPPER(word) <> LOWER(word) AND UPPER(text) NOT IN ('NOT KNOWN', 'NOT STATED', 'JOHN DOE', 'JANE DOE',
    'BABY GIRL', 'BABY BOY') THEN word ELSE text END AS VARCHAR2(4000)) AS text
FROM words;

-- The clean value of each distinct text, or null if it is not of its type. Text is folded here and nowhere else.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_typed'
CREATE TABLE tmp_typed AS WITH texts AS (
  SELECT source, attribute, source || '.' || attribute AS reading, text, text AS item,
    CAST(SUM(records) AS NUMBER(19)) AS records FROM tmp_spellings GROUP BY source, attribute, text
),
lettered AS (SELECT /*+ NO_MERGE */ t.*, CASE WHEN NOT REGEXP_LIKE(item, '[^ -&(-Z_a-~]') THEN UPPER(TO_NCHAR(item))
  ELSE REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE(
    REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE( REPLACE(
    REPLACE( REPLACE( REPLACE( TRANSLATE(
    UPPER(CASE WHEN REGEXP_LIKE(item, '^([ -Z_-~]|\\[0-9A-F]{4})+$') THEN UNISTR(item) ELSE TO_NCHAR(item) END),
    UNISTR('\0009\000A\000D\00A0\2009\202F\3000\201C\201D\201E\00AB\00BB\2026\00B7\2022\00B0\00BF\00A1\2010\2011\2012\2013\2014\2015\2212\00AA\00B5\00BA\00C0\00C1\00C2\00C3\00C4\00C5\00C6\00C7\00C8\00C9\00CA\00CB\00CC\00CD\00CE\00CF\00D0\00D1\00D2\00D3\00D4\00D5\00D6\00D8\00D9\00DA\00DB\00DC\00DD\00DE\00DF\0100\0102\0104\0106\0108\010A\010C\010E\0110\0112\0114\0116\0118\011A\011C\011E\0120\0122\0124\0126\0128\012A\012C\012E\0130\0131\0132\0134\0136\0139\013B\013D\013F\0141\0143\0145\0147\014A\014C\014E\0150')
      || UNISTR('\0152\0154\0156\0158\015A\015C\015E\0160\0162\0164\0166\0168\016A\016C\016E\0170\0172\0174\0176\0178\0179\017B\017D\017F\018F\01A0\01AF\01CD\01CF\01D1\01D3\01D5\01D7\01D9\01DB\01DE\01E0\01E2\01E6\01E8\01EA\01EC\01F0\01F4\01F8\01FA\01FC\01FE\0200\0202\0204\0206\0208\020A\020C\020E\0210\0212\0214\0216\0218\021A\021E\0226\0228\022A\022C\022E\0230\0232\0386\0388\0389\038A\038C\038E\038F\0390\0391\0392\0393\0394\0395\0396\0397\0398\0399\039A\039B\039C\039D\039E\039F\03A0\03A1\03A3\03A4\03A5\03A6\03A7')
      || UNISTR('\03A8\03A9\03AA\03AB\03B0\03C2\0400\0401\0402\0403\0404\0405\0406\0407\0408\0409\040A\040B\040C\040D\040E\040F\0410\0411\0412\0413\0414\0415\0416\0417\0418\0419\041A\041B\041C\041D\041E\041F\0420\0421\0422\0423\0424\0425\0426\0427\0428\0429\042B\042D\042E\042F\0490\1E00\1E02\1E04\1E06\1E08\1E0A\1E0C\1E0E\1E10\1E12\1E14\1E16\1E18\1E1A\1E1C\1E1E\1E20\1E22\1E24\1E26\1E28\1E2A\1E2C\1E2E\1E30\1E32\1E34\1E36\1E38\1E3A\1E3C\1E3E\1E40\1E42\1E44\1E46\1E48\1E4A\1E4C\1E4E\1E50\1E52\1E54\1E56\1E58\1E5A\1E5C')
      || UNISTR('\1E5E\1E60\1E62\1E64\1E66\1E68\1E6A\1E6C\1E6E\1E70\1E72\1E74\1E76\1E78\1E7A\1E7C\1E7E\1E80\1E82\1E84\1E86\1E88\1E8A\1E8C\1E8E\1E90\1E92\1E94\1E96\1E97\1E98\1E99\1E9B\1E9E\1EA0\1EA2\1EA4\1EA6\1EA8\1EAA\1EAC\1EAE\1EB0\1EB2\1EB4\1EB6\1EB8\1EBA\1EBC\1EBE\1EC0\1EC2\1EC4\1EC6\1EC8\1ECA\1ECC\1ECE\1ED0\1ED2\1ED4\1ED6\1ED8\1EDA\1EDC\1EDE\1EE0\1EE2\1EE4\1EE6\1EE8\1EEA\1EEC\1EEE\1EF0\1EF2\1EF4\1EF6\1EF8\FF21\FF22\FF23\FF24\FF25\FF26\FF27\FF28\FF29\FF2A\FF2B\FF2C\FF2D\FF2E\FF2F\FF30\FF31\FF32\FF33\FF34\FF35')
      || UNISTR('\FF36\FF37\FF38\FF39\FF3A\FF10\FF11\FF12\FF13\FF14\FF15\FF16\FF17\FF18\FF19\FF0C\FF0D\FF0E\FF0F\FF0B\FF1C\FF1E\0027\0060\00B4\02BC\2018\2019\00AD\200B\200C\200D\FEFF\0300\0301\0302\0303\0304\0305\0306\0307\0308\0309\030A\030B\030C\030D\030E\030F\0310\0311\0312\0313\0314\0315\0316\0317\0318\0319\031A\031B\031C\031D\031E\031F\0320\0321\0322\0323\0324\0325\0326\0327\0328\0329\032A\032B\032C\032D\032E\032F\0330\0331\0332\0333\0334\0335\0336\0337\0338\0339\033A\033B\033C\033D\033E\033F\0340\0341\0342')
      || UNISTR('\0343\0344\0346\0347\0348\0349\034A\034B\034C\034D\034E\034F\0350\0351\0352\0353\0354\0355\0356\0357\0358\0359\035A\035B\035C\035D\035E\035F\0360\0361\0362\0363\0364\0365\0366\0367\0368\0369\036A\036B\036C\036D\036E\036F\042A\042C'),
    UNISTR('                  \002D\002D\002D\002D\002D\002D\002DAMOAAAAAA\00C6CEEEEIIIIDNOOOOOOUUUUY\00DE\1E9EAAACCCCDDEEEEEGGGGHHIIIIII\0132JKLLLLLNNNNOOO')
      || UNISTR('\0152RRRSSSSTTTUUUUUUWYYZZZSEOUAIOUUUUUAA\00C6GKOOJGNA\00C6OAAEEIIOORRUUSTHAEOOOOYAEIIOYOIAVGDEZI\0398IKLMNXOPRSTYF\03A7')
      || UNISTR('\03A8OIYYSEEDGEZIIJ\0409\040ACKIU\040FABVGDE\0416ZIIKLMNOPRSTUF\0425\0426\0427\0428\0429YE\042E\042FGABBBCDDDDDEEEEEFGHHHHHIIKKKLLLLMMMNNNNOOOOPPRRR')
      || UNISTR('RSSSSSTTTTUUUUUVVWWWWWXXYZZZHTWYS\1E9EAAAAAAAAAAAAEEEEEEEEIIOOOOOOOOOOOOUUUUUUUYYYYABCDEFGHIJKLMNOPQRSTU')
      || UNISTR('VWXYZ0123456789,\002D.\002F\002B\003C\003E'))
    , UNISTR('\1E9E'), 'SS'), UNISTR('\00C6'), 'AE'), UNISTR('\0152'), 'OE'), UNISTR('\00DE'), 'TH'), UNISTR('\0132'),
      'IJ'), UNISTR('\0398'), 'TH'), UNISTR('\03A7'), 'CH'), UNISTR('\03A8'), 'PS'), UNISTR('\0416'), 'ZH'),
      UNISTR('\0409'), 'LJ'), UNISTR('\040A'), 'NJ'), UNISTR('\0425'), 'KH'), UNISTR('\0426'), 'TS'), UNISTR('\0427'),
      'CH'), UNISTR('\040F'), 'DZ'), UNISTR('\0428'), 'SH'), UNISTR('\0429'), 'SHCH'), UNISTR('\042E'), 'IU'),
      UNISTR('\042F'), 'IA'), UNISTR('\2264'), '<='), UNISTR('\2265'), '>=') END AS wide FROM texts t),
narrowed AS (SELECT t.*, CAST(CASE WHEN TO_CHAR(wide) = TO_NCHAR(wide) THEN TO_CHAR(wide)
  ELSE ASCIISTR(TO_NCHAR(wide)) END AS VARCHAR2(4000)) AS letters FROM lettered t),
spaced AS (SELECT /*+ NO_MERGE */ t.*, TRIM(REGEXP_REPLACE(letters, '[ -/:-@[-`{-~]+', ' ')) AS plain FROM narrowed t),
reworded AS (SELECT /*+ NO_MERGE */ t.*, plain AS words FROM spaced t),
arranged AS (SELECT /*+ NO_MERGE */ t.*, CASE WHEN reading IN ('civil.birth') THEN CASE
  WHEN REGEXP_LIKE(item, '^[-0-9]{10}[ T]((1[13-9]|2[0-3]):00|(1[346-9]|20):30|18:15)(:00[.0]*)? ?(Z|UTC|[+]00[:0]*)$')
  THEN REPLACE(TO_CHAR(TO_DATE(SUBSTR(item, 1, 10) DEFAULT NULL ON CONVERSION ERROR, 'FXYYYY-MM-DD')
    + CAST(1 AS NUMBER), 'YYYY-MM-DD'), '-', ' ')
  WHEN REGEXP_LIKE(words, '^([0-9]{4})(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([^0-9].*)?$')
  THEN REGEXP_REPLACE(words, '^([0-9]{4})(0[1-9]|1[0-2])(0[1-9]|[12][0-9]|3[01])([^0-9].*)?$', '\1 \2 \3')
  WHEN REGEXP_LIKE(words, '^([A-Z ]+ )?([0-9]{4}) (0?[1-9]|1[0-2]) (0?[1-9]|[12][0-9]|3[01])([^0-9].*)?$')
  THEN REGEXP_REPLACE(words, '^([A-Z ]+ )?([0-9]{4}) (0?[1-9]|1[0-2]) (0?[1-9]|[12][0-9]|3[01])([^0-9].*)?$',
    '\2 \3 \4')
  END
  WHEN reading IN ('tax.last_name') THEN SUBSTR(words, INSTR(words, ' ', -1) + 1)
  WHEN reading IN ('tax.birth')
    THEN CASE
    WHEN REGEXP_LIKE(item,
    '^[-0-9]{10}[ T]((1[13-9]|2[0-3]):00|(1[346-9]|20):30|18:15)(:00[.0]*)? ?(Z|UTC|[+]00[:0]*)$')
  THEN REPLACE(TO_CHAR(TO_DATE(SUBSTR(item, 1, 10) DEFAULT NULL ON CONVERSION ERROR, 'FXYYYY-MM-DD')
    + CAST(1 AS NUMBER), 'YYYY-MM-DD'), '-', ' ')
  WHEN REGEXP_LIKE(words, '^([A-Z ]+ )?(0?[1-9]|[12][0-9]|3[01]) (0?[1-9]|1[0-2]) ([0-9]{4})([^0-9].*)?$')
  THEN REGEXP_REPLACE(words, '^([A-Z ]+ )?(0?[1-9]|[12][0-9]|3[01]) (0?[1-9]|1[0-2]) ([0-9]{4})([^0-9].*)?$',
    '\4 \3 \2')
  WHEN REGEXP_LIKE(words, '^([A-Z ]+ )?([0-9]{4}) (0?[1-9]|1[0-2]) (0?[1-9]|[12][0-9]|3[01])([^0-9].*)?$')
  THEN REGEXP_REPLACE(words, '^([A-Z ]+ )?([0-9]{4}) (0?[1-9]|1[0-2]) (0?[1-9]|[12][0-9]|3[01])([^0-9].*)?$',
    '\2 \3 \4')
  END
  ELSE words END AS folded FROM reworded t)
SELECT source, attribute, text, item, records, CAST(plain AS VARCHAR2(4000)) AS plain,
  CAST(CASE WHEN attribute IN ('last_name') THEN CASE WHEN REGEXP_LIKE(folded, '[^0-9 ]') THEN folded END
    WHEN attribute IN ('birth') THEN REGEXP_SUBSTR(SUBSTR(folded, 1, INSTR(folded || ' ', ' ') - 1) || '-'
      || LPAD(SUBSTR(folded, INSTR(' ' || folded, ' ', 1, 2), INSTR(folded || ' ', ' ', 1, 2)
      - INSTR(' ' || folded, ' ', 1, 2)), 2, '0') || '-' || LPAD(SUBSTR(folded, INSTR(' ' || folded, ' ', 1, 3),
      INSTR(folded || ' ', ' ', 1, 3) - INSTR(' ' || folded, ' ', 1, 3)), 2, '0'),
      '^[12][0-9]{3}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$|^([1'
      || '2][0-9](0[48]|[2468][048]|[13579][26])|(12|16|20|24|28)00)-02-29$')
    WHEN attribute IN ('postcode') THEN CASE WHEN item <> folded AND REGEXP_LIKE(item,
      '^([-<>]|[<>]=)?([0-9]+[.,][0-9]{1,2}|[0-9]{1,2}[.,][0-9]+|[0-9]{1,3}([.][0-9]{1,2}){2,3})$|^([-<>]|[<>]=)'
      || '([1-9][0-9]*|0)$|^([A-Za-z]{1,2}[-+]|[0-9]{1,3}[+])$')
    THEN REPLACE(UPPER(item), ',', '.') ELSE REPLACE(folded, ' ', '') END
    ELSE folded END AS VARCHAR2(4000)) AS val
FROM arranged;

-- The texts that stand for no value: listed ones, NA and its like unless the column's other values are written like
-- them, and values that improbably many people share.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_placeholders'
CREATE TABLE tmp_placeholders AS WITH listed AS (
  SELECT source, attribute, item, records, CASE item WHEN UPPER(item) THEN 1 WHEN LOWER(item) THEN 2 ELSE 3 END
    AS letter_case,
    CASE WHEN UPPER(item) IN ('N/A', 'N.A.', 'N/D', '#N/A', '<NA>', '\N', '(NULL)', '(BLANK)', '#VALUE!', '#REF!', '?',
      '--', '.', 'JOHN DOE', 'JANE DOE', 'BABY GIRL', 'BABY BOY') OR REGEXP_LIKE(plain,
      '^((NOT?|NON|NAO|NICHT|NIET|SEM|SIN|KEINE|BRAK) (KNOWN|STATED|GIVEN|PROVIDED|AVAILABLE|RECORDED|DAT(A|OS)|'
      || 'DADOS|DANYCH|CONSTA|BEKANNT|(SPECIFI|INFORMA|DISPONI|RENSEIGN|ANGAB|IDENTIFI)[A-Z]+)|MISSING|UNKNOWN|UNBE'
      || 'KANNT|ONBEKEND|INCONNUE?|(DESCONHECID|DESCONOCID|IGNORAD|SCONOSCIUT|IGNOT|NIEZNAN|NEZNAM|NEIZVESTN)[AOY]|'
      || 'OKAND|UKJENT|UKENDT|TUNTEMATON|ISMERETLEN)$') THEN 'always'
    WHEN item IN ('NA', 'NULL', 'null', 'None', 'nan', 'NaN', 'NaT', '-', 'k.A.', 'n.d.')
      THEN CASE WHEN val IS NULL OR item IN ('NaN', 'NaT') THEN 'always' ELSE 'unlike' END
    WHEN attribute IN ('last_name')
      AND REGEXP_LIKE(COALESCE(val, plain),
      '^(((BABY|INFANT|TWIN|BEBE) ?(GIRL|BOY|(FE)?MALE|FILLE|GARCON)|NEWBORN|UNKNOWN|(RN( .)?|HIJ.|FILH.) DE|REC'
      || '(EM|IEN) NAS?CID.|NOUVEAU NEE?|(NEU|PAS)GEBOR[A-Z]+|NEONAT.|NOWORODEK|MADCHEN|MEISJE)( .+)?|(BABY|INFANT|'
      || 'TWIN|BEBE|B[BG]) [A-D1-4]|UNNAMED|UNIDENTIFIED|ANON[IY]M[A-Z]*|NO ?NAME|[FL]NU|X{3,})$') THEN 'always'
    WHEN attribute IN ('birth')
      AND REGEXP_LIKE(COALESCE(val, plain),
      '^(1900-01-01|1899-12-30|1753-01-01|[0 ]+|[9 ]{6,}|(0001|9999) ?[0-9 ]{4,5}|[0-9 ]{4,6}(0001|9999))( 00 00'
      || '.*)?$') THEN 'always'
    WHEN attribute IN ('postcode') AND REGEXP_LIKE(COALESCE(val, plain), '^(0{7,}|9{7,}|1{8,}|X{5,}|0?1234567890?)$')
      THEN 'always'
    WHEN attribute IN ('last_name')
      AND REGEXP_LIKE(COALESCE(val, plain),
      '^(DOE|BABY|BEBE|INFANT|GIRL|BOY|(FE)?MALE|TWIN|JUNGE|KNABE|JONGEN|FILLE|GARCON|MENIN[AO]|TESTE?|PA[CTZ]IE'
      || 'NTE?|TRAUMA|UNK|N ?N|RN|X|MUSTERMANN|FULAN.)( [A-D1-4])?$') THEN 'common'
    END AS meaningless
  FROM tmp_typed WHERE item IS NOT NULL
), shapes AS (
  SELECT source, attribute, letter_case, LENGTH(item) AS letters, SUM(records) AS records FROM listed
    WHERE meaningless IS NULL GROUP BY source, attribute, letter_case, LENGTH(item)
), placed AS (
  SELECT source AS origin, attribute AS held, records AS holders, SUM(COUNT(*)) OVER (PARTITION BY source, attribute
    ORDER BY records DESC) AS place
  FROM tmp_typed WHERE attribute IN ('birth') AND val IS NOT NULL GROUP BY source, attribute, records
),
usual AS (SELECT origin, held, MAX(holders) AS holders FROM placed WHERE place >= 6 GROUP BY origin, held
  HAVING MAX(place) >= 30)
SELECT l.source, l.attribute, item FROM listed l LEFT JOIN shapes s ON s.source = l.source
  AND s.attribute = l.attribute
WHERE meaningless IS NOT NULL GROUP BY l.source, l.attribute, item, l.records, meaningless
HAVING meaningless = 'always' OR (meaningless = 'common' AND l.records >= 3 AND l.records * 1000 >=
  COALESCE(SUM(s.records), 0))
  OR (meaningless = 'unlike' AND (SUM(CASE s.letter_case WHEN l.letter_case THEN 1 ELSE -1 END * s.records) < 0
    OR (SUM(CASE s.letters WHEN LENGTH(item) THEN 1 ELSE -1 END * s.records) < 0 AND l.records >= 3
      AND l.records * 50 >= SUM(s.records))))
UNION SELECT source, attribute, item FROM tmp_typed JOIN usual ON origin = source AND held = attribute
  WHERE val IS NOT NULL AND records >= GREATEST(10, 5 * holders);

-- Each distinct text with its value, which a placeholder has lost.
CREATE VIEW tmp_cleaned AS
SELECT t.source, t.attribute, t.text, t.records, CASE WHEN p.item IS NULL THEN t.val END AS val,
  CASE WHEN p.item IS NOT NULL THEN 1 ELSE 0 END AS placeholder
FROM tmp_typed t LEFT JOIN tmp_placeholders p ON p.source = t.source AND p.attribute = t.attribute AND p.item = t.item;

-- Values are missing (blank, or a placeholder), invalid (not of the type, so also missing) or valid.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_value_figures'
CREATE TABLE tmp_value_figures AS
SELECT source, attribute, SUM(CASE WHEN text IS NULL OR placeholder = 1 THEN records END) AS missing,
  SUM(placeholder * records) AS placeholders, SUM(CASE WHEN val IS NULL AND NOT (text IS NULL OR placeholder = 1)
  THEN records END) AS invalid, SUM(CASE WHEN val IS NOT NULL THEN records END) AS valid,
  SUM(CASE WHEN REGEXP_LIKE(val, '[^ -~]') THEN records END) AS other_script, SUM(CASE
  WHEN LENGTH(text) > 1000 THEN records END) AS too_long, SUM(records) AS records
FROM tmp_cleaned GROUP BY source, attribute;

-- Each column holds its kind of value.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'Source ' || source || ', column ' || CASE source || '.' || attribute WHEN 'civil.last_name' THEN 'SURNAME'
  WHEN 'civil.birth' THEN 'BORN' WHEN 'civil.postcode' THEN 'POSTCODE' WHEN 'tax.last_name' THEN 'NAME'
  WHEN 'tax.birth' THEN 'BIRTH_DATE' WHEN 'tax.postcode' THEN 'POSTCODE' END
  || CASE
    WHEN too_long > 0
    THEN ': a value is longer than the limit of 1000 characters. Shorten it, or leave the column out.'
  ELSE ': most of its values are not ' || CASE WHEN attribute IN ('last_name') THEN 'names'
    WHEN attribute IN ('birth') THEN 'dates in its `format`' WHEN attribute IN ('postcode') THEN 'codes' END
  || ', which ' || attribute || ' needs. Check the column, its format and its `missing` values in the project file.'
    END AS message
FROM tmp_value_figures WHERE too_long > 0 OR (invalid > COALESCE(valid, 0) AND (valid IS NULL OR invalid >= 10))
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- The figures of each attribute join those of the run.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT source, 'normalise', attribute, LOWER(measure), COALESCE(amount, 0)
FROM (SELECT * FROM tmp_value_figures) figures UNPIVOT INCLUDE NULLS (amount FOR measure IN (missing, placeholders,
  invalid, valid, other_script, too_long));

-- Each clean value has a code, which all sources share, and a digest, which all engines share.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_dictionary'
CREATE TABLE tmp_dictionary AS
SELECT attribute, CAST(ROW_NUMBER() OVER (PARTITION BY attribute ORDER BY val) AS NUMBER(10)) AS code, val,
  TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(CASE attribute WHEN 'last_name' THEN 'name' WHEN 'birth' THEN 'date'
    WHEN 'postcode' THEN 'code' END || val, 'MD5')), 1, 7), 'XXXXXXX') AS digest,
  CAST(SUM(CASE WHEN source = 'civil' THEN records ELSE 0 END) AS NUMBER(19)) AS civil_records,
  CAST(SUM(CASE WHEN source = 'tax' THEN records ELSE 0 END) AS NUMBER(19)) AS tax_records
FROM tmp_cleaned WHERE val IS NOT NULL
GROUP BY attribute, val;

-- From a spelling to the code of each attribute that is read from it.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_codes'
CREATE TABLE tmp_codes AS
SELECT s.source, s.attribute, s.spelling, d.code, MOD(COALESCE(d.digest, 0), 1000000) AS draw
FROM tmp_spellings s
LEFT JOIN (
  SELECT c.source, c.attribute, c.text, d.code, d.digest
  FROM tmp_cleaned c JOIN tmp_dictionary d ON d.attribute = c.attribute AND d.val = c.val
) d ON d.source = s.source AND d.attribute = s.attribute AND d.text = s.text;
DROP TABLE tmp_spellings PURGE;

-- One narrow row for each record of civil. `draw` is a hash of its clean values, for sampling.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_civil_records'
CREATE TABLE tmp_civil_records AS WITH keyed AS (
  SELECT i.*, CASE WHEN id >= '!' OR TRIM(id) > ' ' THEN TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(id, 'MD5')), 1, 16),
    'XXXXXXXXXXXXXXXX') END AS record_key, TO_CHAR(raw_tax_number) AS tax_number_text,
    raw_surname || CHR(1) AS last_name_key, raw_born || CHR(1) AS birth_key, raw_postcode || CHR(1) AS postcode_key
  FROM tmp_civil_input i
), cleaned AS (
  SELECT /*+ NO_MERGE */ keyed.*, CASE WHEN LENGTHB(tax_number_text) >= 64 AND tax_number_text LIKE '%a%'
    AND tax_number_text NOT LIKE '% %' THEN tax_number_text
    ELSE LOWER(REPLACE(REPLACE(REPLACE(REPLACE(tax_number_text, ' ', ''), '-', ''), '.', ''), '/', '')) END
      AS tax_number_value
  FROM keyed
)
SELECT record_key, last_name_of.code AS last_name_code, birth_of.code AS birth_code, postcode_of.code AS postcode_code,
  CASE WHEN LENGTHB(tax_number_value) >= 32 OR NOT REGEXP_LIKE(tax_number_value,
    '^(0*|1{5,}|2{5,}|3{5,}|4{5,}|5{5,}|6{5,}|7{5,}|8{5,}|9{5,}|x{3,}|0?1234567890?|#?nan?|null|none|unknown)$')
    THEN TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(tax_number_value, 'MD5')), 1, 16), 'XXXXXXXXXXXXXXXX') END
      AS tax_number_hash,
  CAST(MOD(last_name_of.draw + birth_of.draw + postcode_of.draw, 1000000) AS NUMBER(10)) AS draw
FROM cleaned
JOIN (SELECT * FROM tmp_codes WHERE source = 'civil' AND attribute = 'last_name') last_name_of
  ON last_name_of.spelling = last_name_key
JOIN (SELECT * FROM tmp_codes WHERE source = 'civil' AND attribute = 'birth') birth_of ON birth_of.spelling = birth_key
JOIN (SELECT * FROM tmp_codes WHERE source = 'civil' AND attribute = 'postcode') postcode_of
  ON postcode_of.spelling = postcode_key;

-- One narrow row for each record of tax. `draw` is a hash of its clean values, for sampling.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_tax_records'
CREATE TABLE tmp_tax_records AS WITH keyed AS (
  SELECT i.*, CASE WHEN id >= '!' OR TRIM(id) > ' ' THEN TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(id, 'MD5')), 1, 16),
    'XXXXXXXXXXXXXXXX') END AS record_key, id AS tax_number_text,
    raw_name || CHR(1) AS last_name_key, raw_birth_date || CHR(1) AS birth_key, raw_postcode || CHR(1) AS postcode_key
  FROM tmp_tax_input i
), cleaned AS (
  SELECT /*+ NO_MERGE */ keyed.*, CASE WHEN LENGTHB(tax_number_text) >= 64 AND tax_number_text LIKE '%a%'
    AND tax_number_text NOT LIKE '% %' THEN tax_number_text
    ELSE LOWER(REPLACE(REPLACE(REPLACE(REPLACE(tax_number_text, ' ', ''), '-', ''), '.', ''), '/', '')) END
      AS tax_number_value
  FROM keyed
)
SELECT record_key, last_name_of.code AS last_name_code, birth_of.code AS birth_code, postcode_of.code AS postcode_code,
  CASE WHEN LENGTHB(tax_number_value) >= 32 OR NOT REGEXP_LIKE(tax_number_value,
    '^(0*|1{5,}|2{5,}|3{5,}|4{5,}|5{5,}|6{5,}|7{5,}|8{5,}|9{5,}|x{3,}|0?1234567890?|#?nan?|null|none|unknown)$')
    THEN CASE tax_number_value WHEN id THEN record_key ELSE TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(tax_number_value,
      'MD5')), 1, 16), 'XXXXXXXXXXXXXXXX') END END AS tax_number_hash,
  CAST(MOD(last_name_of.draw + birth_of.draw + postcode_of.draw, 1000000) AS NUMBER(10)) AS draw
FROM cleaned
JOIN (SELECT * FROM tmp_codes WHERE source = 'tax' AND attribute = 'last_name') last_name_of
  ON last_name_of.spelling = last_name_key
JOIN (SELECT * FROM tmp_codes WHERE source = 'tax' AND attribute = 'birth') birth_of ON birth_of.spelling = birth_key
JOIN (SELECT * FROM tmp_codes WHERE source = 'tax' AND attribute = 'postcode') postcode_of
  ON postcode_of.spelling = postcode_key;
DROP TABLE tmp_codes PURGE;
DROP VIEW tmp_cleaned;
DROP TABLE tmp_typed PURGE;

-- How many records and ids each source has, and how many rows its filter left out.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_record_figures'
CREATE TABLE tmp_record_figures AS
SELECT c.*, 0 AS excluded FROM (
  SELECT 'civil' AS source, COUNT(*) AS records, COUNT(record_key) AS ids, COUNT(CASE record_key
    WHEN previous THEN 1 END) AS repeats
  FROM (SELECT record_key, LAG(record_key) OVER (ORDER BY record_key) AS previous FROM tmp_civil_records) in_order
) c
UNION ALL SELECT c.*, 0 AS excluded FROM (
  SELECT 'tax' AS source, COUNT(*) AS records, COUNT(record_key) AS ids, COUNT(CASE record_key
    WHEN previous THEN 1 END) AS repeats
  FROM (SELECT record_key, LAG(record_key) OVER (ORDER BY record_key) AS previous FROM tmp_tax_records) in_order
) c;

-- Each row became one record, with an id of its own.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'Source ' || r.source
  || CASE WHEN r.records <> v.records THEN ' changed while it was read, or two of its values share a hash. Run again.'
  ELSE ', column ' || CASE r.source WHEN 'civil' THEN 'CIVIL_NUMBER' WHEN 'tax' THEN 'TAX_NUMBER' END || ': '
    || CASE WHEN ids < r.records
  THEN CAST(r.records - ids AS VARCHAR2(400 CHAR))
    || ' rows have no id. Give them one, or leave them out with `filter`.'
  ELSE CAST(repeats AS VARCHAR2(400 CHAR)) || ' rows repeat an id. Name an `id` that is unique; '
    || 'if these rows are other years, name the `year_column`.' END END AS message
FROM tmp_record_figures r JOIN tmp_value_figures v ON v.source = r.source
WHERE r.records <> v.records OR ids < r.records OR repeats > 0
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- The figures of each source join those of the run.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT source, 'normalise', 'all', LOWER(measure), COALESCE(amount, 0)
FROM (SELECT * FROM tmp_record_figures) figures UNPIVOT INCLUDE NULLS (amount FOR measure IN (records, excluded));

-- The size of each load, and the quality of its identifiers and attributes.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
WITH loads (subject, load_year, records, tax_number_filled) AS (
  SELECT 'civil', 2015, COUNT(*), COUNT(tax_number_hash) FROM tmp_civil_records
  UNION ALL SELECT 'tax', 2015, COUNT(*), -1 FROM tmp_tax_records
), spread (subject, item, distinct_values, commonest) AS (
  SELECT 'civil', attribute, COUNT(NULLIF(civil_records, 0)), MAX(civil_records) FROM tmp_dictionary GROUP BY attribute
  UNION ALL SELECT 'tax', attribute, COUNT(NULLIF(tax_records, 0)), MAX(tax_records) FROM tmp_dictionary
    GROUP BY attribute
), counts (subject, stage, item, filled, invalid) AS (
  SELECT subject, 'load', item, CASE item WHEN 'tax_number' THEN tax_number_filled WHEN 'all records' THEN records END,
    0
  FROM loads CROSS JOIN (SELECT column_value AS item FROM TABLE(sys.odcivarchar2list('all records', 'tax_number'))) i
  UNION ALL SELECT subject, 'attributes', item, SUM(CASE measure WHEN 'valid' THEN amount END) AS valid,
    SUM(CASE measure WHEN 'invalid' THEN amount END) AS invalid
  FROM tmp_metrics WHERE stage = 'normalise' GROUP BY subject, item
)
SELECT c.subject, stage, c.item, measure, COALESCE(CASE measure WHEN 'load_year' THEN load_year
  WHEN 'records' THEN records WHEN 'filled' THEN filled WHEN 'null_count' THEN records - filled
  WHEN 'invalid' THEN invalid WHEN 'distinct_values' THEN distinct_values WHEN 'commonest' THEN commonest
  WHEN 'completeness' THEN filled / NULLIF(records, 0) ELSE 1 - invalid / GREATEST(records, 1) END, 0)
FROM counts c JOIN loads l ON l.subject = c.subject LEFT JOIN spread s ON s.subject = c.subject AND s.item = c.item
CROSS JOIN (SELECT column_value AS measure FROM TABLE(sys.odcivarchar2list('load_year', 'records', 'filled',
  'null_count', 'invalid', 'distinct_values', 'commonest', 'completeness', 'conformity'))) m
WHERE filled >= 0 AND (stage = 'attributes' OR measure IN ('load_year', 'records', 'filled'));

PROMPT ======== 3 Identify ab =====================================

-- The values that the pair's sources hold. A rarity is -ln of a share of their records, in tenths. Code 0 will stand
-- for none.
CREATE VIEW tmp_ab_held AS
WITH held AS (SELECT d.*, civil_records + tax_records AS held_by FROM tmp_dictionary d),
counted AS (SELECT held.*, CAST(SUM(held_by) OVER (PARTITION BY attribute) AS BINARY_DOUBLE) AS total FROM held
  WHERE held_by > 0)
SELECT attribute, code, val, digest, held_by AS records, total, CAST(ROUND(10 * LN(total / held_by)) AS NUMBER(5))
  AS rarity,
  CASE WHEN NOT REGEXP_LIKE(val, '[^ -~]') THEN val END AS ascii_text
FROM counted;

-- Each last_name.
EXEC DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: Identify ab', NULL)
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_values_last_name'
CREATE TABLE tmp_ab_values_last_name AS
SELECT code, val, digest, records, rarity, ascii_text, 1 AS segment
FROM tmp_ab_held WHERE attribute = 'last_name' UNION ALL SELECT 0, NULL, NULL, NULL, NULL, NULL, NULL FROM dual;

-- Each birth, with the keys that near values agree on.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_values_birth'
CREATE TABLE tmp_ab_values_birth AS WITH keyed AS (
  SELECT v.*, SUBSTR(val, 1, 4) || LEAST(SUBSTR(val, 6, 2), SUBSTR(val, 9, 2)) || GREATEST(SUBSTR(val, 6, 2),
    SUBSTR(val, 9, 2)) AS unordered_text, SUBSTR(val, 1, 4) AS year_text
  FROM tmp_ab_held v WHERE attribute = 'birth'
)
SELECT code, val, digest, records, rarity, ascii_text, CAST(1 + MOD(CAST(SUBSTR(val, 1, 3) AS NUMBER(10)), 15)
  AS NUMBER(10)) AS segment,
  CAST(REPLACE(val, '-', '') AS NUMBER(10)) AS quantity,
  CASE WHEN unordered_text IS NOT NULL THEN MIN(code) OVER (PARTITION BY unordered_text) END AS unordered_key,
  CAST(ROUND(10 * LN(total / SUM(records) OVER (PARTITION BY unordered_text))) AS NUMBER(5)) AS unordered_rarity,
  CASE WHEN year_text IS NOT NULL THEN MIN(code) OVER (PARTITION BY year_text) END AS year_key,
  CAST(ROUND(10 * LN(total / SUM(records) OVER (PARTITION BY year_text))) AS NUMBER(5)) AS year_rarity
FROM keyed UNION ALL SELECT 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM dual;

-- Each postcode, with the keys that near values agree on.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_values_postcode'
CREATE TABLE tmp_ab_values_postcode AS WITH keyed AS (
  SELECT v.*, CASE WHEN LENGTH(val) >= 4 THEN SUBSTR(val, 1, 4) END AS prefix4_text
  FROM tmp_ab_held v WHERE attribute = 'postcode'
)
SELECT code, val, digest, records, rarity, ascii_text, 1 AS segment,
  CASE WHEN prefix4_text IS NOT NULL THEN MIN(code) OVER (PARTITION BY prefix4_text) END AS prefix4_key,
  CAST(ROUND(10 * LN(total / SUM(records) OVER (PARTITION BY prefix4_text))) AS NUMBER(5)) AS prefix4_rarity
FROM keyed UNION ALL SELECT 0, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL FROM dual;

-- An identifier that over 1000 records share is a placeholder, and would pair them all.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_placeholders'
CREATE TABLE tmp_ab_placeholders AS
SELECT tax_number_hash AS identifier_hash, COUNT(*) AS records FROM tmp_civil_records
WHERE tax_number_hash IS NOT NULL GROUP BY tax_number_hash HAVING COUNT(*) > 1000;

-- The pairs that share an identifier, or whose two identifiers a third source holds together. A pair is doubtful if its
-- equal names and dates do not outweigh its other ones.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_identified'
CREATE TABLE tmp_ab_identified AS
SELECT l.record_key AS left_record, r.record_key AS right_record,
  CASE WHEN CASE SIGN(ABS(l.last_name_code - r.last_name_code)) WHEN 0 THEN 4 WHEN 1 THEN -4 ELSE 0 END
    + CASE SIGN(ABS(l.birth_code - r.birth_code)) WHEN 0 THEN 8 WHEN 1 THEN -9 ELSE 0 END <= 0 THEN 1 ELSE 0 END
    AS doubtful
FROM tmp_civil_records l
JOIN tmp_tax_records r ON r.tax_number_hash = l.tax_number_hash
WHERE NOT EXISTS (SELECT 1 FROM tmp_ab_placeholders WHERE identifier_hash = l.tax_number_hash);

-- The doubtful pairs are few, and are compared in full.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_doubtful'
CREATE TABLE tmp_ab_doubtful AS SELECT left_record, right_record FROM tmp_ab_identified WHERE doubtful = 1;

-- They are the candidates for now.
CREATE VIEW tmp_ab_candidates AS
SELECT given.left_record, given.right_record, 0 AS pass_no, 0 AS left_segment, 0 AS right_segment,
  l.last_name_code AS left_last_name_code, r.last_name_code AS right_last_name_code, l.birth_code AS left_birth_code,
  r.birth_code AS right_birth_code, l.postcode_code AS left_postcode_code, r.postcode_code AS right_postcode_code
FROM tmp_ab_doubtful given
JOIN (SELECT * FROM tmp_civil_records WHERE record_key IN (SELECT left_record FROM tmp_ab_doubtful)) l
  ON l.record_key = given.left_record
JOIN (SELECT * FROM tmp_tax_records WHERE record_key IN (SELECT right_record FROM tmp_ab_doubtful)) r
  ON r.record_key = given.right_record;

-- The comparison vector of the candidates, whichever they are at the time. A level says how two values compare, and a
-- rarity how seldom strangers agree that far. A column *_same_* has the rarity of a shared key. A slow measure is
-- computed once for each distinct pair of values.
CREATE VIEW tmp_ab_comparisons AS
WITH met AS (SELECT * FROM tmp_ab_candidates),
last_name_levenshtein_of AS (
  SELECT /*+ NO_MERGE NO_PUSH_PRED */ p.*, CASE WHEN l.ascii_text <> r.ascii_text
    AND ABS(LENGTH(l.ascii_text) - LENGTH(r.ascii_text)) <= 1
    THEN (SELECT UTL_MATCH.EDIT_DISTANCE(l.ascii_text, r.ascii_text) FROM dual) END AS last_name_levenshtein
  FROM (SELECT /*+ NO_MERGE */ DISTINCT left_last_name_code AS left_code, right_last_name_code AS right_code
    FROM met) p JOIN tmp_ab_values_last_name l ON l.code = left_code JOIN tmp_ab_values_last_name r
    ON r.code = right_code
), measured AS (
  SELECT /*+ NO_MERGE */ c.*,
    GREATEST(l_last_name.rarity, r_last_name.rarity) AS last_name_rarer, last_name_levenshtein,
    GREATEST(l_birth.rarity, r_birth.rarity) AS birth_rarer,
    CASE WHEN l_birth.unordered_key = r_birth.unordered_key THEN l_birth.unordered_rarity END AS birth_same_unordered,
    CASE WHEN l_birth.year_key = r_birth.year_key THEN l_birth.year_rarity END AS birth_same_year,
    GREATEST(l_postcode.rarity, r_postcode.rarity) AS postcode_rarer,
    CASE WHEN l_postcode.prefix4_key = r_postcode.prefix4_key THEN l_postcode.prefix4_rarity END
      AS postcode_same_prefix4,
    CASE WHEN l_postcode.ascii_text <> r_postcode.ascii_text AND (l_postcode.prefix4_key = r_postcode.prefix4_key)
      THEN LEAST(LENGTH(l_postcode.ascii_text), LENGTH(r_postcode.ascii_text)) END AS postcode_shorter
  FROM met c
  JOIN tmp_ab_values_last_name l_last_name ON l_last_name.code = COALESCE(left_last_name_code, 0)
  JOIN tmp_ab_values_last_name r_last_name ON r_last_name.code = COALESCE(right_last_name_code, 0)
  LEFT JOIN last_name_levenshtein_of m1_last_name ON m1_last_name.left_code = left_last_name_code
    AND m1_last_name.right_code = right_last_name_code
  JOIN tmp_ab_values_birth l_birth ON l_birth.code = COALESCE(left_birth_code, 0)
  JOIN tmp_ab_values_birth r_birth ON r_birth.code = COALESCE(right_birth_code, 0)
  JOIN tmp_ab_values_postcode l_postcode ON l_postcode.code = COALESCE(left_postcode_code, 0)
  JOIN tmp_ab_values_postcode r_postcode ON r_postcode.code = COALESCE(right_postcode_code, 0)
), levels AS (
  SELECT /*+ NO_MERGE */ m.*,
    CASE WHEN left_last_name_code = right_last_name_code THEN 1 WHEN left_last_name_code + right_last_name_code IS NULL
      THEN 0
      WHEN last_name_levenshtein <= 1 THEN 2 ELSE 3 END AS last_name_level,
    CASE WHEN left_birth_code = right_birth_code THEN 1 WHEN left_birth_code + right_birth_code IS NULL THEN 0
      WHEN birth_same_unordered IS NOT NULL THEN 2
      WHEN birth_same_year IS NOT NULL THEN 3 ELSE 4 END AS birth_level,
    CASE WHEN left_postcode_code = right_postcode_code THEN 1 WHEN left_postcode_code + right_postcode_code IS NULL
      THEN 0
      WHEN postcode_same_prefix4 IS NOT NULL AND postcode_shorter < 7 THEN 2
      WHEN postcode_same_prefix4 IS NOT NULL THEN 3 ELSE 4 END AS postcode_level
  FROM measured m
), rarities AS (
  SELECT /*+ NO_MERGE */ left_record, right_record, pass_no, left_segment, right_segment, last_name_level, birth_level,
    postcode_level,
    CASE last_name_level WHEN 0 THEN CASE WHEN COALESCE(left_last_name_code, right_last_name_code) IS NULL THEN 10
      ELSE 0 END ELSE last_name_rarer END AS last_name_tenths,
    CASE birth_level WHEN 0 THEN CASE WHEN COALESCE(left_birth_code, right_birth_code) IS NULL THEN 10 ELSE 0 END
      WHEN 2 THEN birth_same_unordered WHEN 3 THEN birth_same_year ELSE birth_rarer END AS birth_tenths,
    CASE postcode_level WHEN 0 THEN CASE WHEN COALESCE(left_postcode_code, right_postcode_code) IS NULL THEN 10
      ELSE 0 END WHEN 2 THEN postcode_same_prefix4 WHEN 3 THEN postcode_same_prefix4 ELSE postcode_rarer END
      AS postcode_tenths
  FROM levels
)
SELECT r.*, last_name_tenths * 0.1d AS last_name_rarity, birth_tenths * 0.1d AS birth_rarity,
  postcode_tenths * 0.1d AS postcode_rarity
FROM rarities r;

-- Pairs that differ outright in something, and have no more for them than against, near values included.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_unconfirmed'
CREATE TABLE tmp_ab_unconfirmed AS WITH balances AS (
  SELECT left_record, right_record, CASE WHEN last_name_level > 2 THEN -4 WHEN last_name_level > 0 THEN 4 ELSE 0 END
    + CASE WHEN birth_level > 2 THEN -9 WHEN birth_level > 0 THEN 8 ELSE 0 END AS balance
  FROM tmp_ab_comparisons WHERE 1 = 0 OR last_name_level > 2 OR birth_level > 2
)
SELECT * FROM balances WHERE balance <= 0;

-- Their format is known.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'The verdicts were written by a newer sqlmpi. Upgrade sqlmpi.' AS message FROM sqlmpi_verdicts
  WHERE format_version > 1
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- The verdicts that stand: for each two records, the latest one that was not taken back.
CREATE VIEW tmp_verdicts AS WITH turned AS (
  SELECT left_source, left_id, right_source, right_id, verdict, verdict_id, decided_at FROM sqlmpi_verdicts
  UNION ALL SELECT right_source, right_id, left_source, left_id, verdict, verdict_id, decided_at FROM sqlmpi_verdicts
), ranked AS (
  SELECT t.*, ROW_NUMBER() OVER (ORDER BY decided_at DESC, verdict_id DESC) AS recency FROM turned t
  WHERE (left_source < right_source OR left_source = right_source AND left_id < right_id) AND verdict <> 'undo'
    AND NOT EXISTS (SELECT 1 FROM sqlmpi_verdicts WHERE undoes = t.verdict_id)
)
SELECT * FROM ranked WHERE recency IN (SELECT MIN(recency) FROM ranked GROUP BY left_source, left_id, right_source,
  right_id);

-- Verdicts on a reissued id: its record contradicts the one that was judged. A typing error says nothing.
CREATE VIEW tmp_ab_lapsed AS WITH present AS (
  SELECT 'civil' AS source, record_key, last_name_code, birth_code FROM tmp_civil_records
  UNION ALL SELECT 'tax', record_key, last_name_code, birth_code FROM tmp_tax_records
), judged AS (
  SELECT * FROM present JOIN sqlmpi_judged ON source_name = source
    AND TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(record_id, 'MD5')), 1, 16), 'XXXXXXXXXXXXXXXX') = record_key
)
SELECT verdict_id FROM tmp_dictionary d JOIN judged j ON j.attribute = d.attribute
  AND d.code = CASE j.attribute WHEN 'last_name' THEN last_name_code WHEN 'birth' THEN birth_code END
GROUP BY verdict_id, source, record_key
HAVING SUM(CASE WHEN d.val = j.val THEN CASE j.attribute WHEN 'last_name' THEN 4 WHEN 'birth' THEN 8 END
  WHEN NOT REGEXP_LIKE(d.val || j.val, '[^ -~]') AND 4 * (SELECT UTL_MATCH.EDIT_DISTANCE(d.val, j.val)
    FROM dual) <= LENGTH(j.val) THEN 0
  ELSE -CASE j.attribute WHEN 'last_name' THEN 4 WHEN 'birth' THEN 9 END END) < 0;

-- The verdicts on this run's records. A record that can have one partner keeps its latest match.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_verdicts'
CREATE TABLE tmp_ab_verdicts AS WITH present AS (
  SELECT l.record_key AS left_record, r.record_key AS right_record, verdict,
    ROW_NUMBER() OVER (PARTITION BY l.record_key, verdict ORDER BY recency) AS left_place,
    ROW_NUMBER() OVER (PARTITION BY r.record_key, verdict ORDER BY recency) AS right_place
  FROM tmp_tax_records r JOIN (tmp_civil_records l JOIN tmp_verdicts
  ON left_source = 'civil' AND l.record_key = TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(left_id, 'MD5')), 1, 16),
    'XXXXXXXXXXXXXXXX'))
  ON right_source = 'tax' AND r.record_key = TO_NUMBER(SUBSTR(RAWTOHEX(STANDARD_HASH(right_id, 'MD5')), 1, 16),
    'XXXXXXXXXXXXXXXX')
  WHERE verdict_id NOT IN (SELECT verdict_id FROM tmp_ab_lapsed)
)
SELECT left_record, right_record, verdict FROM present WHERE verdict = 'non_match' OR verdict = 'match'
  AND left_place = 1 AND right_place = 1;

-- The identifier links that the attributes contradict, or that a verdict decides or takes a record from.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_set_aside'
CREATE TABLE tmp_ab_set_aside AS WITH overruled AS (
  SELECT i.left_record, i.right_record FROM tmp_ab_identified i JOIN tmp_ab_verdicts v ON v.left_record = i.left_record
    AND v.right_record = i.right_record
  UNION SELECT i.left_record, i.right_record FROM tmp_ab_identified i JOIN tmp_ab_verdicts v
    ON v.left_record = i.left_record AND v.verdict = 'match'
  UNION SELECT i.left_record, i.right_record FROM tmp_ab_identified i JOIN tmp_ab_verdicts v
    ON v.right_record = i.right_record AND v.verdict = 'match'
)
SELECT left_record, right_record, MAX(contradicted) AS contradicted FROM (
  SELECT left_record, right_record, 1 AS contradicted FROM tmp_ab_unconfirmed WHERE balance < 0
  UNION ALL SELECT left_record, right_record, 0 FROM overruled
) reasons GROUP BY left_record, right_record;

-- The contradicted ones, whose records go on to be matched.
CREATE VIEW tmp_ab_contradicted AS SELECT left_record, right_record FROM tmp_ab_set_aside WHERE contradicted = 1;

-- The links that need no model. An identifier settles nothing for a record that it ties to two people: to two that the
-- attributes do not confirm, or to two credible ones in a source without duplicates.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_known'
CREATE TABLE tmp_ab_known AS WITH credible AS (
  SELECT left_record, right_record FROM tmp_ab_identified i
  WHERE NOT EXISTS (SELECT 1 FROM tmp_ab_set_aside s WHERE s.left_record = i.left_record
    AND s.right_record = i.right_record)
), disputed_left AS (
  SELECT left_record AS record_key FROM tmp_ab_unconfirmed GROUP BY left_record HAVING COUNT(*) > 1
  UNION ALL SELECT left_record FROM credible GROUP BY left_record HAVING COUNT(*) > 1
), disputed_right AS (
  SELECT right_record AS record_key FROM tmp_ab_unconfirmed GROUP BY right_record HAVING COUNT(*) > 1
  UNION ALL SELECT right_record FROM credible GROUP BY right_record HAVING COUNT(*) > 1
)
SELECT left_record, right_record, CAST('identifier' AS VARCHAR2(400 CHAR)) AS method FROM credible c
WHERE NOT EXISTS (SELECT 1 FROM disputed_left d WHERE d.record_key = c.left_record)
  AND NOT EXISTS (SELECT 1 FROM disputed_right d WHERE d.record_key = c.right_record)
UNION ALL SELECT left_record, right_record, 'verdict' FROM tmp_ab_verdicts WHERE verdict = 'match';

-- The pairs that may never be linked.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_cannot_link'
CREATE TABLE tmp_ab_cannot_link AS SELECT left_record, right_record FROM tmp_ab_verdicts WHERE verdict = 'non_match';

-- What became of the pairs that share an identifier.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'identify', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT 'identifier' AS item, claims, contradicted, aside - contradicted AS overruled,
    claims - aside - links AS disputed, links,
    (SELECT SUM(records) FROM tmp_ab_placeholders) AS placeholders
  FROM (SELECT COUNT(*) AS claims FROM tmp_ab_identified) found
  CROSS JOIN (SELECT COUNT(*) AS aside, COALESCE(SUM(contradicted), 0) AS contradicted FROM tmp_ab_set_aside) rejected
  CROSS JOIN (SELECT COUNT(*) AS links FROM tmp_ab_known WHERE method = 'identifier') accepted
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (claims, contradicted, disputed, overruled, links, placeholders));
DROP TABLE tmp_ab_identified PURGE;

PROMPT ======== 4 Match ab ========================================

-- The residuals still look for a partner; side 1 is civil. Those of one segment are as likely to have one.
CREATE VIEW tmp_ab_residuals AS WITH unlinked AS (
  SELECT 1 AS side, r.record_key, draw, last_name_code, birth_code, postcode_code FROM tmp_civil_records r
  WHERE NOT EXISTS (SELECT 1 FROM tmp_ab_known WHERE left_record = r.record_key)
  UNION ALL SELECT 2 AS side, r.record_key, draw, last_name_code, birth_code, postcode_code FROM tmp_tax_records r
  WHERE NOT EXISTS (SELECT 1 FROM tmp_ab_known WHERE right_record = r.record_key)
)
SELECT r.*, 0 + CASE WHEN last_name_code > 0 THEN 2 ELSE 0 END + COALESCE(r_birth.segment, 0) * 4
  + CASE WHEN postcode_code > 0 THEN 64 ELSE 0 END AS segment
FROM unlinked r
JOIN tmp_ab_values_birth r_birth ON r_birth.code = COALESCE(birth_code, 0);

-- Each record with its block in pass 1. A missing value is in no block.
EXEC DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: Match ab', NULL)
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_keyed'
CREATE TABLE tmp_ab_keyed AS
SELECT r.*,
  3 + (r.last_name_code) * 1e9 + r.birth_code AS pass_1_block
FROM tmp_ab_residuals r;

-- How many residuals each segment has.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_segments'
CREATE TABLE tmp_ab_segments AS SELECT side, segment, COUNT(*) AS records FROM tmp_ab_keyed GROUP BY side, segment;

-- The weights from which a pair is kept, is a rival, and is near certain. They grow with the number of residuals.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_limits'
CREATE TABLE tmp_ab_limits AS WITH residuals AS (
  SELECT CAST(COALESCE(SUM(CASE side WHEN 1 THEN records END), 0) AS NUMBER(19)) AS left_records,
    CAST(COALESCE(SUM(CASE side WHEN 2 THEN records END), 0) AS NUMBER(19)) AS right_records FROM tmp_ab_segments
), ordered AS (
  SELECT r.*, GREATEST(LEAST(left_records, right_records), 1.0d) AS fewer, GREATEST(left_records, right_records, 1.0d)
    AS more FROM residuals r
)
SELECT left_records, right_records, 1 + TRUNC((left_records) / 50000) AS left_one_in,
  1 + TRUNC((right_records) / 50000) AS right_one_in,
  CASE WHEN fewer < 200000 THEN -10000 ELSE -6000 END + FLOOR(1000 * LN(fewer)) AS least_weight,
    -2000 + FLOOR(1000 * LN(more)) AS rival_weight,
  CASE WHEN fewer < 200000 THEN 6000 ELSE 2000 END + FLOOR(1000 * LN(more)) AS certain_weight,
    CASE WHEN more < 200000 THEN 100 ELSE 1 END AS slack
FROM ordered;

-- Pairs are counted before they are built, from a sample of the residuals.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_reach'
CREATE TABLE tmp_ab_reach AS
SELECT side, 0 AS pass_no, record_key, CAST(0 AS NUMBER(19)) AS partners FROM tmp_ab_keyed CROSS JOIN tmp_ab_limits
WHERE MOD(draw, CASE side WHEN 1 THEN left_one_in ELSE right_one_in END) = 0;

-- The size of each pass that has been counted.
CREATE VIEW tmp_ab_pass_sizes AS
SELECT 'pass ' || pass_no AS item, SUM(partners) * MAX(left_one_in) AS pairs, MAX(partners) AS most_partners,
  COUNT(*) * MAX(left_one_in) AS blocked_records
FROM tmp_ab_reach CROSS JOIN tmp_ab_limits WHERE side = 1 AND pass_no > 0 GROUP BY pass_no;

-- A row for each record and pass, with the value on which an oversized block would be split.
CREATE VIEW tmp_ab_members AS
SELECT side, 1 AS pass_no, record_key, draw, pass_1_block AS block_key, postcode_code AS splitter FROM tmp_ab_keyed;

-- The records of oversized blocks, each with the key of a smaller part, or 0 to skip it. A sample finds their crowds.
CREATE VIEW tmp_ab_crowded AS WITH crowded AS (
  SELECT * FROM tmp_ab_members WHERE (pass_no, block_key) IN (
    SELECT pass_no, block_key FROM tmp_ab_members WHERE MOD(record_key, 31) = 0
    GROUP BY side, pass_no, block_key HAVING COUNT(block_key) >= 8)
), counted AS (
  SELECT c.*, SUM(2 - side) OVER (PARTITION BY pass_no, block_key) * SUM(side - 1)
    OVER (PARTITION BY pass_no, block_key) AS pairs,
    SUM(2 - side) OVER (PARTITION BY pass_no, block_key, splitter) * SUM(side - 1)
      OVER (PARTITION BY pass_no, block_key, splitter) AS part_pairs
  FROM crowded c
)
SELECT side, pass_no, record_key, block_key,
  COALESCE(CASE WHEN part_pairs <= 1000000 THEN 3 + (MOD(block_key, 999999999999989)) * 1e9 + splitter END, 0)
    AS part_key
FROM counted WHERE pairs > 1000000;

-- Find them before any pair is built.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_oversized'
CREATE TABLE tmp_ab_oversized AS SELECT * FROM tmp_ab_crowded;

-- Records are joined on their blocks, or else on their parts of them.
CREATE VIEW tmp_ab_blocked AS
SELECT r.*, NULLIF(COALESCE(part_1, pass_1_block), 0) AS pass_1_key
FROM tmp_ab_keyed r LEFT JOIN (
  SELECT side, record_key, MAX(CASE pass_no WHEN 1 THEN part_key END) AS part_1
  FROM tmp_ab_oversized GROUP BY side, record_key
) parts ON parts.side = r.side AND parts.record_key = r.record_key;

-- How many partners each sampled record would get in each pass.
CREATE VIEW tmp_ab_partners AS WITH sampled AS (
  SELECT side, pass_no, record_key, NULLIF(COALESCE(part_key, block_key), 0) AS joined_on
  FROM (SELECT m.* FROM tmp_ab_members m CROSS JOIN tmp_ab_limits WHERE MOD(draw,
    CASE side WHEN 1 THEN left_one_in ELSE right_one_in END) = 0) m
  LEFT JOIN tmp_ab_oversized USING (side, pass_no, record_key, block_key)
), blocks AS (
  SELECT side, pass_no, COALESCE(part_key, block_key) AS joined_on, COUNT(*) AS partners
  FROM tmp_ab_members LEFT JOIN tmp_ab_oversized USING (side, pass_no, record_key, block_key)
  WHERE COALESCE(part_key, block_key) IN (SELECT joined_on FROM sampled) GROUP BY side, pass_no,
    COALESCE(part_key, block_key)
)
SELECT s.side, pass_no, record_key, SUM(partners) AS partners FROM blocks b JOIN sampled s USING (pass_no, joined_on)
WHERE b.side <> s.side GROUP BY s.side, pass_no, record_key;

-- Count them.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_ab_reach'
INSERT INTO tmp_ab_reach SELECT * FROM tmp_ab_partners;

-- No pass is past the limit.
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'tmp_ab_reach')
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'Pair ab: ' || item || ' would build ' || CAST(pairs AS NUMBER(19)) || ' pairs, and max_pairs is 5000000000. '
  || 'Add a key to the pass, or raise the limit.' AS message FROM tmp_ab_pass_sizes WHERE pairs > 5000000000
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- Candidates are scored as they are built, and never stored.
CREATE OR REPLACE VIEW tmp_ab_candidates AS WITH l AS (
  SELECT record_key AS left_record, segment AS left_segment, last_name_code AS left_last_name_code,
    birth_code AS left_birth_code, postcode_code AS left_postcode_code, pass_1_key AS left_pass_1_key
    FROM tmp_ab_blocked WHERE side = 1
), r AS (
  SELECT record_key AS right_record, segment AS right_segment, last_name_code AS right_last_name_code,
    birth_code AS right_birth_code, postcode_code AS right_postcode_code, pass_1_key AS right_pass_1_key
    FROM tmp_ab_blocked WHERE side = 2
)
SELECT * FROM (
  -- last_name & birth
  SELECT 1 AS pass_no, l.*, r.* FROM l JOIN r ON left_pass_1_key = right_pass_1_key
) met;

-- The model. `weight` is the evidence that two records are one person, in thousandths of natural log odds.
CREATE VIEW tmp_ab_scores AS
SELECT /*+ NO_MERGE */ left_record, right_record, pass_no, left_segment, right_segment, last_name_level, birth_level,
  postcode_level,
  CASE last_name_level WHEN 1 THEN 1 ELSE 0 END + CASE birth_level WHEN 1 THEN 1 ELSE 0 END
    + CASE postcode_level WHEN 1 THEN 1 ELSE 0 END AS agreements,
  (SELECT CAST(FLOOR(1000 * LEAST(GREATEST(
    3.248d
    + CASE last_name_level
      WHEN 0  THEN   0.0d
      WHEN 1  THEN  -1.597d + 0.84d * last_name_rarity
      WHEN 2  THEN  -0.965d + 0.01d * last_name_rarity
      WHEN 3  THEN  -1.916d
     END
    + CASE birth_level
      WHEN 0  THEN   0.0d
      WHEN 1  THEN  -0.057d + 0.84d * birth_rarity
      WHEN 2  THEN  -3.796d + 0.83d * birth_rarity
      WHEN 3  THEN  -7.151d + 0.83d * birth_rarity
      WHEN 4  THEN  -6.751d
     END
    + CASE postcode_level
      WHEN 0  THEN   0.484d + 0.03d * postcode_rarity
      WHEN 1  THEN  -3.114d + 0.88d * postcode_rarity
      WHEN 2  THEN   0.0d
      WHEN 3  THEN  -2.301d + 0.81d * postcode_rarity
      WHEN 4  THEN  -0.237d - 0.02d * postcode_rarity
     END
    + CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.09d ELSE 0 END
    + CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.703d ELSE 0 END
  , -200), 200) + 0.5) AS NUMBER(10)) FROM dual) AS weight
FROM tmp_ab_comparisons;

-- Score the candidates, and keep those that could matter.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_strict_pairs'
CREATE TABLE tmp_ab_strict_pairs AS
SELECT * FROM tmp_ab_scores s
WHERE weight >= (SELECT least_weight FROM tmp_ab_limits)
  AND NOT EXISTS (SELECT 1 FROM tmp_ab_cannot_link WHERE left_record = s.left_record AND right_record = s.right_record);

-- Records with more than one plausible pair.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_rivalled'
CREATE TABLE tmp_ab_rivalled AS
SELECT 1 AS side, left_record AS record_key FROM tmp_ab_strict_pairs
WHERE weight >= (SELECT rival_weight FROM tmp_ab_limits) GROUP BY left_record HAVING COUNT(*) > 1
UNION ALL SELECT 2, right_record FROM tmp_ab_strict_pairs
WHERE weight >= (SELECT rival_weight FROM tmp_ab_limits) GROUP BY right_record HAVING COUNT(*) > 1;

-- The near-certain pairs of the strict pass that have no rival so far.
CREATE VIEW tmp_ab_certain AS
SELECT left_record, right_record, pass_no, left_segment, right_segment, weight, agreements,
  agreements AS telling FROM tmp_ab_strict_pairs s
WHERE weight >= (SELECT certain_weight FROM tmp_ab_limits)
  AND NOT EXISTS (SELECT 1 FROM tmp_ab_rivalled r WHERE r.side = 1 AND r.record_key = s.left_record)
  AND NOT EXISTS (SELECT 1 FROM tmp_ab_rivalled r WHERE r.side = 2 AND r.record_key = s.right_record);

-- No rival can beat a near-certain pair that agrees on every value of its record, so that record leaves. Any other such
-- pair sets a bar: the equal attributes that a rival must have, categories aside.
CREATE VIEW tmp_ab_remaining AS
SELECT r.side, r.record_key, draw, last_name_code, birth_code, postcode_code, segment, pass_1_key,
  COALESCE(telling - (SELECT slack FROM tmp_ab_limits), 0) AS bar
FROM tmp_ab_blocked r LEFT JOIN (
  SELECT 1 AS side, left_record AS record_key, agreements, telling FROM tmp_ab_certain
  UNION ALL SELECT 2 AS side, right_record AS record_key, agreements, telling FROM tmp_ab_certain
) certain ON certain.side = r.side AND certain.record_key = r.record_key
WHERE agreements IS NULL OR agreements < SIGN(COALESCE(last_name_code, 0)) + SIGN(COALESCE(birth_code, 0))
  + SIGN(COALESCE(postcode_code, 0));

-- Each record with its block in pass 2. A missing value is in no block.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_loose_keyed'
CREATE TABLE tmp_ab_loose_keyed AS
SELECT r.*,
  3 + (r_birth.year_key) * 1e9 + r.postcode_code AS pass_2_block
FROM tmp_ab_remaining r
JOIN tmp_ab_values_birth r_birth ON r_birth.code = COALESCE(r.birth_code, 0);
DROP TABLE tmp_ab_keyed PURGE;

-- A row for each record and pass, with the value on which an oversized block would be split.
CREATE OR REPLACE VIEW tmp_ab_members AS
SELECT side, 2 AS pass_no, record_key, draw, pass_2_block AS block_key, last_name_code AS splitter
  FROM tmp_ab_loose_keyed;

-- Find them before any pair is built.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_ab_oversized'
INSERT INTO tmp_ab_oversized SELECT * FROM tmp_ab_crowded;

-- Records are joined on their blocks, or else on their parts of them.
CREATE VIEW tmp_ab_loose_blocked AS
SELECT r.*, NULLIF(COALESCE(part_2, pass_2_block), 0) AS pass_2_key
FROM tmp_ab_loose_keyed r LEFT JOIN (
  SELECT side, record_key, MAX(CASE pass_no WHEN 2 THEN part_key END) AS part_2
  FROM tmp_ab_oversized GROUP BY side, record_key
) parts ON parts.side = r.side AND parts.record_key = r.record_key;

-- Count them.
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'tmp_ab_oversized')
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_ab_reach'
INSERT INTO tmp_ab_reach SELECT * FROM tmp_ab_partners;

-- No pass is past the limit.
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'tmp_ab_reach')
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'Pair ab: ' || item || ' would build ' || CAST(pairs AS NUMBER(19)) || ' pairs, and max_pairs is 5000000000. '
  || 'Add a key to the pass, or raise the limit.' AS message FROM tmp_ab_pass_sizes WHERE pairs > 5000000000
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- The candidates of the loose passes, if their equal attributes reach the bar of both records.
CREATE OR REPLACE VIEW tmp_ab_candidates AS WITH l AS (
  SELECT record_key AS left_record, segment AS left_segment, last_name_code AS left_last_name_code,
    birth_code AS left_birth_code, postcode_code AS left_postcode_code, pass_1_key AS left_pass_1_key,
    pass_2_key AS left_pass_2_key, bar AS left_bar FROM tmp_ab_loose_blocked WHERE side = 1
), r AS (
  SELECT record_key AS right_record, segment AS right_segment, last_name_code AS right_last_name_code,
    birth_code AS right_birth_code, postcode_code AS right_postcode_code, pass_1_key AS right_pass_1_key,
    pass_2_key AS right_pass_2_key, bar AS right_bar FROM tmp_ab_loose_blocked WHERE side = 2
)
SELECT * FROM (
  -- birth.year & postcode
  SELECT 2 AS pass_no, l.*, r.* FROM l JOIN r ON left_pass_2_key = right_pass_2_key
) met
WHERE COALESCE(left_pass_1_key, 0) <> COALESCE(right_pass_1_key, 2) AND GREATEST(left_bar, right_bar) <= 0
  + CASE left_last_name_code WHEN right_last_name_code THEN 1 ELSE 0 END + CASE left_birth_code
  WHEN right_birth_code THEN 1 ELSE 0 END + CASE left_postcode_code WHEN right_postcode_code THEN 1 ELSE 0 END;

-- Score the candidates, and keep those that could matter, each once.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_loose_pairs'
CREATE TABLE tmp_ab_loose_pairs AS
SELECT left_record, right_record, MIN(pass_no) AS pass_no, left_segment, right_segment, last_name_level, birth_level,
  postcode_level, agreements, weight FROM tmp_ab_scores s
WHERE weight >= (SELECT least_weight FROM tmp_ab_limits)
  AND NOT EXISTS (SELECT 1 FROM tmp_ab_cannot_link WHERE left_record = s.left_record AND right_record = s.right_record)
GROUP BY left_record, right_record, left_segment, right_segment, last_name_level, birth_level, postcode_level,
  agreements, weight;

-- Records with a plausible pair in a loose pass.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_ab_rivalled'
INSERT INTO tmp_ab_rivalled
SELECT 1 AS side, left_record AS record_key FROM tmp_ab_loose_pairs
WHERE weight >= (SELECT rival_weight FROM tmp_ab_limits)
UNION ALL SELECT 2, right_record FROM tmp_ab_loose_pairs
WHERE weight >= (SELECT rival_weight FROM tmp_ab_limits);

-- The pairs that no pass has found a rival for are settled.
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'tmp_ab_rivalled')
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_settled'
CREATE TABLE tmp_ab_settled AS SELECT * FROM tmp_ab_certain;

-- The pairs of all other records are left to compete.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_scored'
CREATE TABLE tmp_ab_scored AS
SELECT * FROM (SELECT * FROM tmp_ab_strict_pairs UNION ALL SELECT * FROM tmp_ab_loose_pairs) p
WHERE (pass_no <> 1 OR weight < (SELECT certain_weight FROM tmp_ab_limits) OR left_record IN (SELECT record_key
  FROM tmp_ab_rivalled WHERE side = 1) OR right_record IN (SELECT record_key FROM tmp_ab_rivalled WHERE side = 2))
  AND NOT EXISTS (SELECT 1 FROM tmp_ab_settled s WHERE s.left_record = p.left_record)
  AND NOT EXISTS (SELECT 1 FROM tmp_ab_settled s WHERE s.right_record = p.right_record);
DROP TABLE tmp_ab_strict_pairs PURGE;
DROP TABLE tmp_ab_loose_pairs PURGE;

-- The size of each pass.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'match', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT * FROM tmp_ab_pass_sizes
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (pairs, most_partners, blocked_records));

-- The blocks that had to be split, and the records that were skipped.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'match', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT 'pass ' || pass_no AS item, COUNT(DISTINCT block_key) AS oversized_blocks,
    COUNT(CASE WHEN part_key = 0 THEN 1 END) AS skipped_records
  FROM tmp_ab_oversized GROUP BY pass_no
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (oversized_blocks, skipped_records));

-- The residuals of each side, and those that reach no block.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'match', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT item, CASE item WHEN 'left' THEN left_records ELSE right_records END AS open_records,
    CASE item WHEN 'left' THEN left_one_in ELSE right_one_in END AS counted_one_in,
    CASE item WHEN 'left' THEN left_one_in ELSE right_one_in END * (
      SELECT COUNT(DISTINCT record_key) - COUNT(DISTINCT CASE WHEN pass_no > 0 THEN record_key END) FROM tmp_ab_reach
        WHERE side = CASE item WHEN 'left' THEN 1 ELSE 2 END) AS unblocked
  FROM tmp_ab_limits CROSS JOIN (SELECT column_value AS item FROM TABLE(sys.odcivarchar2list('left', 'right'))) sides
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (open_records, unblocked, counted_one_in));
DROP TABLE tmp_ab_loose_keyed PURGE;

PROMPT ======== 5 Resolve ab ======================================

-- The settled records of each segment.
EXEC DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: Resolve ab', NULL)
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_settled_segments'
CREATE TABLE tmp_ab_settled_segments AS
SELECT 1 AS side, left_segment AS segment, COUNT(*) AS records FROM tmp_ab_settled GROUP BY left_segment
UNION ALL SELECT 2 AS side, right_segment AS segment, COUNT(*) AS records FROM tmp_ab_settled GROUP BY right_segment;

-- The log odds that a record has a partner at all are estimated by segment. At first they are even.
CREATE VIEW tmp_ab_earlier_odds AS
SELECT side, segment, 0.0d AS own_odds, -LN(SUM(records) OVER (PARTITION BY side) * 1.0d) AS log_share
  FROM tmp_ab_segments;

-- Better odds, from each record's best pair, by a step of EM for each grouping. Half a record either way keeps small
-- groups near the rest. The odds that count are drawn towards a usual link's. log_share is ln of a record's share of
-- links.
CREATE VIEW tmp_ab_better_odds AS WITH best AS (
  SELECT 1 AS side, left_segment AS segment, LEAST(FLOOR(MAX(weight / 1e3 + log_share) + 0.5), 12) AS evidence
  FROM tmp_ab_scored JOIN tmp_ab_earlier_odds ON side = 2 AND segment = right_segment GROUP BY left_record,
    left_segment
  UNION ALL SELECT 2 AS side, right_segment AS segment, LEAST(FLOOR(MAX(weight / 1e3 + log_share) + 0.5), 12)
    AS evidence
  FROM tmp_ab_scored JOIN tmp_ab_earlier_odds ON side = 1 AND segment = left_segment GROUP BY right_record,
    right_segment
), paired AS (
  SELECT side, segment, evidence, COUNT(*) AS records FROM best GROUP BY side, segment, evidence
  UNION ALL SELECT side, segment, 12, records FROM tmp_ab_settled_segments
), cells AS (
  SELECT side, segment, evidence, records * 1000000.0d AS records, own_odds AS odds FROM (
    SELECT * FROM paired UNION ALL SELECT side, segment, -20, s.records - COALESCE(SUM(p.records), 0)
    FROM tmp_ab_segments s LEFT JOIN paired p USING (side, segment) GROUP BY side, segment, s.records
  ) counted JOIN tmp_ab_earlier_odds USING (side, segment)
), by_birth AS (
  SELECT side, segment, evidence, records, odds + LN((found + 5e5) / (total - found + 5e5) * (total - due + 5e5) / (due
    + 5e5)) AS odds
  FROM (SELECT k.*, SUM(FLOOR(records / (1 + EXP(-odds - evidence)))) OVER (PARTITION BY kind) AS found,
    SUM(FLOOR(records / (1 + EXP(-odds)))) OVER (PARTITION BY kind) AS due, SUM(records) OVER (PARTITION BY kind)
    AS total
    FROM (SELECT c.*, side + 2 * MOD(segment, 2) + 4e0 * MOD(TRUNC((segment) / 4), 16) AS kind FROM cells c) k) sums
), each_segment AS (
  SELECT side, segment, evidence, records, odds AS pooled, odds + LN((found + 5e5) / (total - found + 5e5) * (total
    - due + 5e5) / (due + 5e5)) AS odds
  FROM (SELECT k.*, SUM(FLOOR(records / (1 + EXP(-odds - evidence)))) OVER (PARTITION BY kind) AS found,
    SUM(FLOOR(records / (1 + EXP(-odds)))) OVER (PARTITION BY kind) AS due, SUM(records) OVER (PARTITION BY kind)
    AS total
    FROM (SELECT c.*, side + 2 * MOD(segment, 2) + 4e0 * MOD(TRUNC((segment) / 2), 1073741824) AS kind
      FROM by_birth c) k) sums
), fitted AS (
  SELECT side, segment, MAX(pooled) AS own_odds, FLOOR(1000 * MAX(odds) + 0.5) AS odds,
    1 + FLOOR(SUM(FLOOR(records / (1 + EXP(-odds - evidence)))) / 1000) AS links
  FROM each_segment GROUP BY side, segment
)
SELECT side, segment, own_odds, -LN(1 + EXP(-own_odds)) - log_links AS log_share,
  CAST(FLOOR(usual + 0.7d * (odds - usual) - 1000 * (2 - side) * log_links + 0.5) AS NUMBER(10)) AS odds
FROM (SELECT f.*, LN(GREATEST(SUM(links) OVER () / 2e3, 1)) AS log_links, SUM(links * odds)
  OVER (PARTITION BY side, MOD(segment, 2)) / SUM(links) OVER (PARTITION BY side, MOD(segment, 2)) AS usual
  FROM fitted f) totals;

-- Round 1.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_better_odds_1'
CREATE TABLE tmp_ab_better_odds_1 AS SELECT * FROM tmp_ab_better_odds;

-- The next round starts from there.
CREATE OR REPLACE VIEW tmp_ab_earlier_odds AS SELECT side, segment, own_odds, log_share FROM tmp_ab_better_odds_1;

-- Round 2.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_odds'
CREATE TABLE tmp_ab_odds AS SELECT * FROM tmp_ab_better_odds;

-- A pair's logit is its weight and the odds of both records. But it stays below that of any rival which agrees on more,
-- and compares alike in all else.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_logits'
CREATE TABLE tmp_ab_logits AS WITH logits AS (
  SELECT p.*, p.weight + l.odds + r.odds AS logit FROM tmp_ab_scored p
  JOIN tmp_ab_odds l ON l.side = 1 AND l.segment = p.left_segment JOIN tmp_ab_odds r ON r.side = 2
    AND r.segment = p.right_segment
), of_records AS (
  SELECT 1 AS side, left_record AS record_key, p.* FROM logits p
  UNION ALL SELECT 2 AS side, right_record AS record_key, p.* FROM logits p
), rivals AS (
  SELECT side, record_key, agreements, last_name_level, birth_level, postcode_level, MIN(logit) AS logit
    FROM of_records
  GROUP BY side, record_key, agreements, last_name_level, birth_level, postcode_level
), ceilings AS (
  SELECT p.left_record, p.right_record, MIN(r.logit) - 2000 AS highest
  FROM of_records p JOIN rivals r ON r.side = p.side AND r.record_key = p.record_key AND r.agreements > p.agreements
  WHERE p.logit >= -1386 AND r.last_name_level IN (1, p.last_name_level) AND r.birth_level IN (1, p.birth_level)
    AND r.postcode_level IN (1, p.postcode_level)
  GROUP BY p.left_record, p.right_record
)
SELECT left_record, right_record, pass_no, weight, LEAST(logit, COALESCE(highest, logit)) AS logit
FROM logits LEFT JOIN ceilings USING (left_record, right_record) WHERE LEAST(logit, COALESCE(highest, logit)) >= -6000;

-- At first no pair has a penalty.
CREATE VIEW tmp_ab_earlier_penalties AS
SELECT left_record, right_record, pass_no, weight, logit, 0 AS right_penalty FROM tmp_ab_logits;

-- One-to-one as inference. For each of its records, a pair's odds are divided by 1 plus the odds of that record's other
-- pairs, each discounted in turn by its own other record. The sums are of whole numbers, relative to the best pair.
CREATE VIEW tmp_ab_penalties AS WITH left_parts AS (
  SELECT r.*, CAST(FLOOR(EXP((logit - right_penalty - best) * 0.001d) * 1e12 + 0.5) AS NUMBER(19)) AS part
  FROM (SELECT p.*, MAX(logit - right_penalty) OVER (PARTITION BY left_record) AS best
    FROM tmp_ab_earlier_penalties p) r
), left_rivals AS (
  SELECT left_record, right_record, pass_no, weight, logit, CAST(FLOOR(1000 * LN(1 + rivals) + 0.5) AS NUMBER(10))
    AS left_penalty
  FROM (SELECT p.*, (SUM(part) OVER (PARTITION BY left_record) - part) * EXP(best * 0.001d) / 1e12 AS rivals
    FROM left_parts p) r
), right_parts AS (
  SELECT r.*, CAST(FLOOR(EXP((logit - left_penalty - best) * 0.001d) * 1e12 + 0.5) AS NUMBER(19)) AS part
  FROM (SELECT p.*, MAX(logit - left_penalty) OVER (PARTITION BY right_record) AS best FROM left_rivals p) r
), right_rivals AS (
  SELECT left_record, right_record, pass_no, weight, logit, left_penalty, CAST(FLOOR(1000 * LN(1 + rivals) + 0.5)
    AS NUMBER(10)) AS right_penalty
  FROM (SELECT p.*, (SUM(part) OVER (PARTITION BY right_record) - part) * EXP(best * 0.001d) / 1e12 AS rivals
    FROM right_parts p) r
)
SELECT * FROM right_rivals;

-- Round 1.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_penalties_1'
CREATE TABLE tmp_ab_penalties_1 AS SELECT * FROM tmp_ab_penalties;

-- The next round starts from there.
CREATE OR REPLACE VIEW tmp_ab_earlier_penalties AS
SELECT left_record, right_record, pass_no, weight, logit, right_penalty FROM tmp_ab_penalties_1;

-- A pair is a link if it reaches the threshold and no rival is within 500 of it. Ties and doubts go to review.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_decided'
CREATE TABLE tmp_ab_decided AS WITH discounted AS (
  SELECT left_record, right_record, pass_no, weight, logit AS unrivalled, logit - left_penalty - right_penalty AS logit
    FROM tmp_ab_penalties
), compared AS (
  SELECT d.*,
    COUNT(*) OVER (PARTITION BY left_record ORDER BY logit DESC RANGE BETWEEN UNBOUNDED PRECEDING AND 500 FOLLOWING)
      AS left_contenders,
    MAX(logit) OVER (PARTITION BY left_record) AS left_best,
    COUNT(*) OVER (PARTITION BY right_record ORDER BY logit DESC RANGE BETWEEN UNBOUNDED PRECEDING AND 500 FOLLOWING)
      AS right_contenders,
    MAX(logit) OVER (PARTITION BY right_record) AS right_best
  FROM discounted d
)
SELECT left_record, right_record, pass_no, weight, logit,
  CASE WHEN logit >= 619 AND left_contenders = 1 AND right_contenders = 1 THEN 'link' WHEN logit >= -1386 THEN 'review'
    WHEN unrivalled >= 619 AND logit >= left_best - 500 AND logit >= right_best - 500 THEN 'review' ELSE 'rival' END
      AS status
FROM compared;

-- All that the model decided, and the settled pairs, with probabilities.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_modelled'
CREATE TABLE tmp_ab_modelled AS
SELECT left_record, right_record, pass_no, weight, logit, FLOOR(1e6 / (1 + EXP(-0.001d * (logit))) + 0.5) / 1000000
  AS probability, CAST(status AS VARCHAR2(400 CHAR)) AS status
FROM (
  SELECT left_record, right_record, pass_no, weight, logit, status FROM tmp_ab_decided
  UNION ALL SELECT left_record, right_record, pass_no, weight, weight + l.odds + r.odds,
    CASE WHEN weight + l.odds + r.odds >= 619 THEN 'link' ELSE 'review' END
  FROM tmp_ab_settled p
  JOIN tmp_ab_odds l ON l.side = 1 AND l.segment = p.left_segment JOIN tmp_ab_odds r ON r.side = 2
    AND r.segment = p.right_segment
) modelled;
DROP TABLE tmp_ab_decided PURGE;
DROP TABLE tmp_ab_scored PURGE;
DROP TABLE tmp_ab_settled PURGE;

-- The result: every link, and every scored pair that was still a rival. A link that needed no model has no weight.
CREATE VIEW tmp_ab_result AS
SELECT left_record, right_record, pass_no, weight, logit, probability, CAST('model' AS VARCHAR2(400 CHAR)) AS method,
  status FROM tmp_ab_modelled
UNION ALL SELECT left_record, right_record, NULL, NULL, NULL, 1, method, 'link' FROM tmp_ab_known;

-- The links and the pairs for review, by method.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'resolve', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT method AS item, COUNT(CASE status WHEN 'link' THEN 1 END) AS links, COUNT(CASE status
    WHEN 'review' THEN 1 END) AS for_review
  FROM tmp_ab_result GROUP BY method
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (links, for_review));

PROMPT ======== 6 Monitor =========================================

-- How the model was trained, and the pair's sources, so that a report needs nothing but the database.
EXEC DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: Monitor', NULL)
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'training', 'all', SUBSTR(entry, 1, INSTR(entry, '=') - 1), CAST(SUBSTR(entry, INSTR(entry, '=') + 1)
  AS BINARY_DOUBLE) FROM (SELECT column_value AS entry FROM TABLE(sys.odcivarchar2list('edited=0', 'borrowed=0',
  'intercept=3.248', 'model_digest=1713866360', 'positives=1705', 'negatives=54', 'pairs_completeness=0.991279',
  'separated=0', 'folds=2', 'link_precision=0.993011', 'link_recall=1.0', 'non_link_precision=1.0',
  'non_link_recall=0.777778', 'known_links=1720', 'identifier_links=1720', 'left_records=2547',
  'right_records=3697'))) facts
UNION ALL SELECT 'ab', 'sides', 'civil', 'left', 2015 FROM dual
UNION ALL SELECT 'ab', 'sides', 'tax', 'right', 2015 FROM dual;

-- The model's levels. `typical` is the weight for a value of average rarity.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'weights', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  WITH model_levels AS (
    SELECT CAST(SUBSTR(entry, 1, 2) AS BINARY_DOUBLE) AS place, CAST(SUBSTR(entry, 4, 6) AS BINARY_DOUBLE) AS weight,
      CAST(SUBSTR(entry, 11, 5) AS BINARY_DOUBLE) AS slope, CAST(SUBSTR(entry, 17, 1) AS BINARY_DOUBLE) AS rarity_no,
      SUBSTR(entry, 19) AS item
    FROM (SELECT column_value AS entry FROM TABLE(sys.odcivarchar2list(' 1      0     0 0 last_name: missing',
      ' 2 -1.597  0.84 1 last_name: equal', ' 3 -0.965  0.01 1 last_name: levenshtein:1',
      ' 4 -1.916     0 0 last_name: differs', ' 5      0     0 0 birth: missing', ' 6 -0.057  0.84 2 birth: equal',
      ' 7 -3.796  0.83 3 birth: unordered', ' 8 -7.151  0.83 4 birth: year', ' 9 -6.751     0 0 birth: differs',
      '10  0.484  0.03 0 postcode: missing', '11 -3.114  0.88 5 postcode: equal',
      '12      0     0 0 postcode: prefix:4+shorter:7', '13 -2.301  0.81 6 postcode: prefix:4',
      '14 -0.237 -0.02 5 postcode: differs'))) e
  ), rarities (rarity_no, rarity) AS (
    SELECT 0, 0 FROM dual
    UNION ALL SELECT 1, SUM(records * rarity) / SUM(records) FROM tmp_ab_values_last_name
    UNION ALL SELECT 2, SUM(records * rarity) / SUM(records) FROM tmp_ab_values_birth
    UNION ALL SELECT 3, SUM(records * unordered_rarity) / SUM(records) FROM tmp_ab_values_birth
    UNION ALL SELECT 4, SUM(records * year_rarity) / SUM(records) FROM tmp_ab_values_birth
    UNION ALL SELECT 5, SUM(records * rarity) / SUM(records) FROM tmp_ab_values_postcode
    UNION ALL SELECT 6, SUM(records * prefix4_rarity) / SUM(records) FROM tmp_ab_values_postcode
  )
  SELECT l.*, weight + slope * ROUND(rarity) / 10 AS typical FROM model_levels l JOIN rarities r
    ON r.rarity_no = l.rarity_no
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (place, weight, slope, typical));

-- What the earlier stages counted.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_totals'
CREATE TABLE tmp_ab_totals AS
WITH figures AS (SELECT subject, item, stage || ' ' || measure AS figure, ROUND(amount, 6) AS amount FROM tmp_metrics
  WHERE subject IN ('ab', 'civil', 'tax'))
SELECT SUM(CASE figure WHEN 'resolve links' THEN amount ELSE 0 END) AS links, SUM(CASE figure
  WHEN 'resolve for_review' THEN amount ELSE 0 END) AS for_review, SUM(CASE figure WHEN 'match pairs' THEN amount
  ELSE 0 END) AS candidates,
  SUM(CASE figure WHEN 'identify links' THEN amount ELSE 0 END) AS known_links, SUM(CASE figure
    WHEN 'identify claims' THEN amount ELSE 0 END) AS sharing,
  SUM(CASE WHEN figure IN ('identify contradicted', 'identify disputed') THEN amount END) AS set_aside,
  SUM(CASE WHEN subject = 'civil' AND item = 'all records' AND figure = 'load records' THEN amount END)
    AS left_records,
  SUM(CASE WHEN subject = 'tax' AND item = 'all records' AND figure = 'load records' THEN amount END) AS right_records
FROM figures;

-- A sample of the links, as candidates. `pass_no` is the strict pass if it reaches them. Known links needed no pass.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_sampled_links'
CREATE TABLE tmp_ab_sampled_links AS
SELECT x.left_record, x.right_record, 0 AS left_segment, 0 AS right_segment,
  CASE WHEN x.logit IS NOT NULL THEN 0 WHEN x.method IN ('identifier', 'label') THEN 1 ELSE -1 END AS known,
  1 * CASE WHEN l.last_name_code = r.last_name_code AND l.birth_code = r.birth_code THEN 1 ELSE 0 END AS pass_no,
  l.last_name_code AS left_last_name_code, r.last_name_code AS right_last_name_code, l.birth_code AS left_birth_code,
    r.birth_code AS right_birth_code, l.postcode_code AS left_postcode_code, r.postcode_code AS right_postcode_code
FROM tmp_tax_records r JOIN (tmp_ab_result x JOIN (
  SELECT * FROM tmp_civil_records WHERE draw >= (SELECT 1000000 - CEIL(100000000000 / GREATEST(links, left_records / 4,
    1)) FROM tmp_ab_totals)
) l ON l.record_key = x.left_record AND x.status = 'link') ON r.record_key = x.right_record;

-- How linked records disagree. A contradiction is two different values, and an uncertainty a value beside none.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'conflicts', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  WITH links AS (SELECT * FROM tmp_ab_sampled_links),
  codes (item, known, one, other) AS (
    SELECT 'last_name', known, left_last_name_code, right_last_name_code FROM links
    UNION ALL SELECT 'birth', known, left_birth_code, right_birth_code FROM links
    UNION ALL SELECT 'postcode', known, left_postcode_code, right_postcode_code FROM links
  ), counts AS (
    SELECT item, 1 - ABS(known) AS by_model, COUNT(*) AS pairs, COUNT(NULLIF(one - other, 0)) AS differ,
      COUNT(COALESCE(one, other)) - COUNT(one - other) AS halves FROM codes GROUP BY item, known
  )
  SELECT item, SUM(pairs) AS sampled, SUM(differ) AS contradictions, SUM(halves) AS uncertainties,
    SUM(by_model * pairs) AS model_sampled,
    SUM(by_model * differ) AS model_contradictions, SUM(by_model * halves) AS model_uncertainties FROM counts
      GROUP BY item
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (sampled, contradictions, uncertainties, model_sampled,
  model_contradictions, model_uncertainties));

-- The model now scores the known links that the strict pass does not reach.
CREATE OR REPLACE VIEW tmp_ab_candidates AS SELECT * FROM tmp_ab_sampled_links WHERE known = 1 AND pass_no = 0;

-- The sampled links by the first pass that reaches them, or 0, and whether they score too low to be kept. Sloppy ones
-- show in two ways: only one loose pass reaches them, or they differ on two names or dates.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_reached'
CREATE TABLE tmp_ab_reached AS WITH tried AS (
  SELECT /*+ NO_MERGE */ known, s.pass_no, CASE WHEN weak.weight IS NULL THEN 0 ELSE 1 END AS weak,
    CASE WHEN l_birth.year_key = r_birth.year_key AND left_postcode_code = right_postcode_code THEN 1 ELSE 0 END
      AS in_2,
    0 + COALESCE(ABS(SIGN(left_last_name_code - right_last_name_code)), 0) + COALESCE(ABS(SIGN(left_birth_code
      - right_birth_code)), 0) AS differences
  FROM tmp_ab_sampled_links s
  LEFT JOIN (SELECT * FROM tmp_ab_scores WHERE weight < (SELECT least_weight FROM tmp_ab_limits)) weak
    ON weak.left_record = s.left_record AND weak.right_record = s.right_record
  LEFT JOIN tmp_ab_values_birth l_birth ON l_birth.code = left_birth_code
  LEFT JOIN tmp_ab_values_birth r_birth ON r_birth.code = right_birth_code
), placed AS (
  SELECT known, weak, differences, CASE WHEN pass_no > 0 THEN pass_no WHEN in_2 = 1 THEN 2 ELSE 0 END AS first_pass,
    CASE pass_no WHEN 0 THEN 0 + in_2 END AS passes FROM tried
)
SELECT known, first_pass, weak, COUNT(*) AS links, COUNT(CASE passes WHEN 1 THEN 1 END) AS once,
  COUNT(CASE passes WHEN 2 THEN 1 END) AS twice, COUNT(CASE WHEN differences > 1 THEN 1 END) AS damaged FROM placed
    GROUP BY known, first_pass, weak;

-- The scored pairs by pass, and by log odds in halves from -6 to 12. Sums of whole millionths have no order.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_bands'
CREATE TABLE tmp_ab_bands AS WITH scored AS (
  SELECT status, pass_no, TRUNC((LEAST(GREATEST(logit, -6000), 12000) + 6000) / 500) AS band,
    CAST(ROUND(probability * 1000000) AS NUMBER(19)) AS millionths FROM tmp_ab_result WHERE logit IS NOT NULL
)
SELECT pass_no, band, COUNT(*) AS pairs, COUNT(CASE status WHEN 'link' THEN 1 END) AS links,
  COUNT(CASE status WHEN 'review' THEN 1 END) AS for_review, SUM(millionths) AS millionths,
  SUM(CASE status WHEN 'link' THEN millionths ELSE 0 END) AS linked_millionths,
  SUM(CASE status WHEN 'review' THEN millionths ELSE 0 END) AS review_millionths FROM scored GROUP BY pass_no, band;

-- What each pass found, and how many of the sampled known links it is the first to reach.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'passes', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  WITH passes AS (SELECT item, CAST(SUBSTR(item, 1, INSTR(item, '.') - 1) AS NUMBER(5)) AS pass_no
    FROM (SELECT column_value AS item FROM TABLE(sys.odcivarchar2list('1. last_name & birth',
    '2. birth.year & postcode'))) p),
  firsts AS (SELECT first_pass, SUM(links) AS known_reached FROM tmp_ab_reached WHERE known = 1 GROUP BY first_pass)
  SELECT item, p.pass_no, known_reached, SUM(pairs) AS scored, SUM(links) AS links, SUM(for_review) AS for_review,
    ROUND(SUM(links * 1000000 - linked_millionths) / 1000000, 1) AS false_links
  FROM passes p LEFT JOIN firsts ON first_pass = p.pass_no LEFT JOIN tmp_ab_bands b ON b.pass_no = p.pass_no
    GROUP BY item, p.pass_no, known_reached
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (pass_no, scored, links, for_review, false_links, known_reached));

-- False and missed links. The probabilities give those among the scored pairs. The passes lose the same share as of the
-- known links, raised as far as the model's links are sloppier; with few known links, Chao's estimate.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_ab_errors'
CREATE TABLE tmp_ab_errors AS WITH scored AS (
  SELECT COALESCE(SUM(links), 0) AS model_links, COALESCE(SUM(millionths), 0) / 1000000 AS expected,
    COALESCE(SUM(linked_millionths), 0) / 1000000 AS correct, SUM(review_millionths) / 1000000 AS in_review,
    SUM(CASE WHEN band < 14 THEN millionths ELSE 0 END) / 1000000 AS under_1,
    SUM(CASE WHEN band BETWEEN 14 AND 19 THEN millionths ELSE 0 END) / 1000000 AS from_1,
    SUM(CASE WHEN band BETWEEN 20 AND 25 THEN millionths ELSE 0 END) / 1000000 AS from_4
  FROM tmp_ab_bands
), tried_links AS (
  SELECT SUM(links) AS known_sampled, SUM(links * (1 - SIGN(first_pass))) AS known_lost,
    SUM(links * SIGN(first_pass) * weak) AS known_weak FROM tmp_ab_reached WHERE known = 1
),
found AS (SELECT known, SUM(links) AS links, SUM(once) AS once, SUM(twice) AS twice, SUM(damaged) AS damaged
  FROM tmp_ab_reached WHERE first_pass > 0 AND weak = 0 GROUP BY known),
set_aside AS (  -- A contradicted identifier is a lost link if its pair was not scored, and neither record was linked.
  SELECT COUNT(*) AS stranded FROM tmp_ab_contradicted c
  WHERE NOT EXISTS (SELECT 1 FROM tmp_ab_result x WHERE x.left_record = c.left_record
    AND (status = 'link' OR x.right_record = c.right_record))
    AND NOT EXISTS (SELECT 1 FROM tmp_ab_result x WHERE x.right_record = c.right_record AND status = 'link')
), marks AS (
  SELECT k.links AS kept, CASE WHEN k.links >= 200 THEN 1 ELSE 0 END AS from_known,
    (m.once / m.links + 3 / LEAST(m.links, k.links)) / (k.once / k.links + 3 / LEAST(m.links, k.links)) AS more_once,
    (m.damaged / m.links + 3 / LEAST(m.links, k.links)) / (k.damaged / k.links + 3 / LEAST(m.links, k.links))
      AS more_damaged,
    m.once / m.links * LEAST((m.once - 1) / (2 * m.twice + 2), SQRT((m.once + m.twice) / m.links)) AS chao
  FROM dual LEFT JOIN found k ON k.known = 1 LEFT JOIN found m ON m.known = 0
), losses AS (
  SELECT t.*, s.*, i.*, stranded, from_known, stranded + expected * COALESCE(CASE from_known WHEN 0 THEN chao
    ELSE ((known_lost + known_weak) / kept
    + stranded / GREATEST(known_links, kept)) * SQRT(more_once * more_damaged) END, 0) AS lost,
    -- Links thin out steadily as the log odds fall. If known links are cleaner, the model expects too few down there.
    COALESCE(GREATEST(from_1 * from_1 / GREATEST(from_4 - from_1, from_1 / 1.5, 10) - under_1, 0)
      * CASE from_known WHEN 0 THEN 1 ELSE LEAST(GREATEST(4 * more_damaged - 5, 0), 1) END, 0) AS underrated
  FROM tmp_ab_totals t CROSS JOIN scored s CROSS JOIN tried_links i CROSS JOIN set_aside CROSS JOIN marks
)
SELECT l.*, ROUND(model_links - correct, 1) AS false_links,
  ROUND((expected - correct) + underrated + lost, 1) AS missed_links,
  ROUND(links + expected - model_links + underrated + lost, 1) AS true_links FROM losses l;

-- The headline figures. For the gates, `records` is the smaller side and `filled` its links.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'outcome', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT 'all' AS item, e.*, 2015 AS load_year, 0 AS deduplicates, 10 AS smallest_cell, 0 AS asked_precision,
    0.65 AS threshold, LEAST(left_records, right_records) AS records, links AS filled,
    ROUND(in_review, 1) AS missed_in_review, ROUND(lost, 1) AS missed_by_blocking,
    ROUND(1 - false_links / GREATEST(links, 1), 6) AS expected_precision,
    ROUND(1 - missed_links / GREATEST(true_links, 1), 6) AS expected_recall,
    1 - candidates / NULLIF(left_records * right_records, 0) AS reduction_ratio FROM tmp_ab_errors e
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (load_year, deduplicates, left_records, right_records, records, filled,
  links, model_links, for_review, candidates, reduction_ratio, threshold, asked_precision, known_sampled, known_lost,
  known_weak, stranded, from_known, false_links, missed_links, missed_in_review, missed_by_blocking,
  expected_precision, expected_recall, smallest_cell));

-- For each band, its pairs, and the errors to expect if it and all above it were linked.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
SELECT 'ab', 'scores', item, LOWER(figure), COALESCE(how_many, 0) FROM (
  SELECT 'band ' || TO_CHAR(band) AS item, band / 2 - 6 AS logit, SUM(b.links) AS links,
    SUM(b.for_review) AS for_review, SUM(pairs - b.links - b.for_review) AS rivals,
    ROUND(SUM(SUM(pairs * 1000000 - millionths)) OVER (ORDER BY band DESC) / 1000000, 1) AS false_links,
    ROUND(MAX(lost + underrated) + (SUM(SUM(millionths)) OVER (ORDER BY band) - SUM(millionths)) / 1000000, 1)
      AS missed_links
  FROM tmp_ab_bands b CROSS JOIN tmp_ab_errors GROUP BY band
) UNPIVOT INCLUDE NULLS (how_many FOR figure IN (logit, links, for_review, rivals, false_links, missed_links));

-- Link rates by group, in a sample of each side. No small count is stored, and none follows from the totals.
EXEC EXECUTE IMMEDIATE :trace USING '+tmp_metrics'
INSERT INTO tmp_metrics
WITH left_sample AS (SELECT * FROM tmp_civil_records WHERE draw >= (SELECT 1000000
  - CEIL(50000000000 / GREATEST(left_records, 1)) FROM tmp_ab_totals)),
left_linked AS (SELECT DISTINCT record_key AS linked FROM tmp_ab_result JOIN left_sample ON record_key = left_record
  AND status = 'link'),
right_sample AS (SELECT * FROM tmp_tax_records WHERE draw >= (SELECT 1000000 - CEIL(50000000000 /
  GREATEST(right_records, 1)) FROM tmp_ab_totals)),
right_linked AS (SELECT DISTINCT record_key AS linked FROM tmp_ab_result JOIN right_sample ON record_key = right_record
  AND status = 'link'),
coded (side, load_year, topic, linked, code) AS (
  SELECT 'left', 2015, topic, linked, CASE topic WHEN 'birth' THEN birth_code WHEN 'postcode' THEN postcode_code END
  FROM left_sample LEFT JOIN left_linked ON linked = record_key CROSS JOIN (SELECT column_value AS topic
    FROM TABLE(sys.odcivarchar2list('birth', 'postcode'))) t
  UNION ALL SELECT 'right', 2015, topic, linked, CASE topic WHEN 'birth' THEN birth_code
    WHEN 'postcode' THEN postcode_code END
  FROM right_sample LEFT JOIN right_linked ON linked = record_key CROSS JOIN (SELECT column_value AS topic
    FROM TABLE(sys.odcivarchar2list('birth', 'postcode'))) t
), named AS (
  SELECT side || '_rates ' || topic AS breakdown, linked, COALESCE(SUBSTR(CASE WHEN val IS NULL THEN NULL
    WHEN topic IN ('postcode') THEN SUBSTR(val, 1, 4)
    WHEN topic = 'birth' THEN CASE WHEN NOT REGEXP_LIKE(val, '^[12][0-9]{3}') THEN NULL
      WHEN load_year - CAST(SUBSTR(val, 1, 4) AS NUMBER(10)) < 10 THEN '0 to 9 years old'
        WHEN load_year - CAST(SUBSTR(val, 1, 4) AS NUMBER(10)) > 89 THEN '90 years or older'
      ELSE REPLACE('#0 to #9 years old', '#', SUBSTR('12345678', TRUNC((load_year
        - CAST(SUBSTR(val, 1, 4) AS NUMBER(10))) / 10), 1)) END
    ELSE val END, 1, 60), '(missing)') AS name
  FROM coded c LEFT JOIN tmp_dictionary d ON d.code = c.code AND attribute = topic
),
counted AS (SELECT breakdown, name, COUNT(*) AS members, COUNT(linked) AS linked FROM named GROUP BY breakdown, name),
sized AS (SELECT c.*, CASE WHEN members < 10 OR name <> '(missing)' AND ROW_NUMBER()
  OVER (PARTITION BY breakdown ORDER BY members DESC, name) > 60 THEN 1 ELSE 0 END AS nameless FROM counted c),
renamed AS (
  SELECT breakdown, members, linked, CASE WHEN SUM(nameless * members) OVER (PARTITION BY breakdown) BETWEEN 1 AND 9
    AND (nameless = 1 OR ROW_NUMBER() OVER (PARTITION BY breakdown ORDER BY nameless, members, name) = 1)
    THEN FIRST_VALUE(name) OVER (PARTITION BY breakdown ORDER BY nameless, members, name) || ' and small groups'
    WHEN nameless = 1 THEN '(small groups)' ELSE name END AS name FROM sized
),
pooled AS (SELECT breakdown, name, SUM(members) AS members, SUM(linked) AS linked FROM renamed GROUP BY breakdown, name
  HAVING SUM(members) >= 10),
blurred AS (
  SELECT p.*, CASE WHEN linked < 10 THEN linked ELSE GREATEST(9 - members + linked, 0) END AS below,
    CASE WHEN members - linked < 10 THEN members - linked ELSE GREATEST(9 - linked, 0) END AS above FROM pooled p
),
balanced AS (SELECT b.*, CASE ROW_NUMBER() OVER (PARTITION BY breakdown ORDER BY SIGN(below + above), members DESC,
  name) WHEN 1 THEN 1 ELSE 0 END AS balances FROM blurred b),
bounded AS (
  SELECT breakdown, name, members,
    GREATEST(linked - GREATEST(below, balances * SUM(above) OVER (PARTITION BY breakdown) - above), 0) AS linked_least,
    LEAST(linked + GREATEST(above, balances * SUM(below) OVER (PARTITION BY breakdown) - below), members)
      AS linked_most FROM balanced
)
SELECT 'ab', SUBSTR(breakdown, 1, INSTR(breakdown, ' ') - 1), SUBSTR(breakdown, INSTR(breakdown, ' ') + 1) || ': '
  || name, measure, CASE measure WHEN 'records' THEN members WHEN 'linked_least' THEN linked_least ELSE linked_most END
FROM bounded CROSS JOIN (SELECT column_value AS measure FROM TABLE(sys.odcivarchar2list('records', 'linked_least',
  'linked_most'))) m;

-- The recorded runs are in a form that this version knows.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'This database was written by a newer sqlmpi. Upgrade sqlmpi.' AS message FROM sqlmpi_runs WHERE format > 1
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- The number of this run.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_run'
CREATE TABLE tmp_run AS SELECT COALESCE(MAX(run), 0) + 1 AS run FROM sqlmpi_runs;

-- Every gate's figure: a share of `total` cases. It fails if it passes its limit by three standard deviations and three
-- cases. The previous load is that of the latest year up to this one, and then the latest run, that no gate stopped.
EXEC EXECUTE IMMEDIATE :trace USING 'tmp_findings'
CREATE TABLE tmp_findings AS WITH sizes AS (
  SELECT run, subject, stage, item, SUM(CASE measure WHEN 'load_year' THEN amount END) AS load_year,
    SUM(CASE measure WHEN 'records' THEN amount END) AS records, SUM(CASE measure WHEN 'filled' THEN amount END)
    AS filled, SUM(CASE measure WHEN 'commonest' THEN amount END) AS commonest, SUM(CASE measure
    WHEN 'invalid' THEN amount END) AS invalid
  FROM (SELECT 0 AS run, m.* FROM tmp_metrics m UNION ALL SELECT * FROM sqlmpi_metrics) every_run
  WHERE stage IN ('load', 'attributes', 'outcome') AND run NOT IN (SELECT run FROM sqlmpi_gates
    WHERE outcome = 'failed') GROUP BY run, subject, stage, item
), beside_earlier AS (
  SELECT n.*, p.records AS old_records, p.filled AS old_filled, p.commonest AS old_commonest,
    p.filled / NULLIF(p.records, 0) - n.filled / NULLIF(n.records, 0) AS fall, LEAST(n.records, p.records) AS fewer,
    ROW_NUMBER() OVER (PARTITION BY n.subject, n.stage, n.item ORDER BY p.load_year DESC, p.run DESC) AS place
  FROM sizes n LEFT JOIN sizes p ON p.run > 0 AND p.subject = n.subject AND p.stage = n.stage AND p.item = n.item
    AND p.load_year <= n.load_year WHERE n.run = 0
),
changes AS (SELECT * FROM beside_earlier WHERE place = 1),
observations (subject, gate, item, observed, total) AS (
  SELECT subject, 'records_fall', '*', 1 - records / NULLIF(old_records, 0), old_records FROM changes
    WHERE item = 'all records'
  UNION ALL SELECT subject, 'completeness_fall', item, fall, fewer FROM changes WHERE stage <> 'outcome'
    AND item <> 'all records'
  UNION ALL SELECT subject, 'commonest_rise', item, commonest / NULLIF(filled, 0)
    - old_commonest / NULLIF(old_filled, 0), LEAST(filled, old_filled) FROM changes
  UNION ALL SELECT subject, 'invalid_values', item, invalid / NULLIF(records, 0), records FROM changes
  UNION ALL SELECT subject, 'link_rate_fall', '*', fall, fewer FROM changes WHERE stage = 'outcome'
  UNION ALL SELECT 'ab', 'identifier_conflicts', '*', set_aside / NULLIF(sharing, 0), sharing FROM tmp_ab_errors
  UNION ALL SELECT 'ab', 'blocking_loss', '*', known_lost / known_sampled, known_sampled FROM tmp_ab_errors
  UNION ALL SELECT 'ab', 'false_links', '*', false_links / NULLIF(links, 0), links FROM tmp_ab_errors
  UNION ALL SELECT 'ab', 'missed_links', '*', missed_links / NULLIF(true_links, 0), FLOOR(true_links)
    FROM tmp_ab_errors
  UNION ALL SELECT 'ab', 'recall_error', '*', 1 - 1.0d, 1705 FROM dual
),
limited AS (SELECT subject, gate, item, FLOOR(observed * 1000000 + 0.5) / 1000000 AS observed, total,
    CASE gate WHEN 'records_fall' THEN 0.2d WHEN 'completeness_fall' THEN 0.05d WHEN 'commonest_rise' THEN 0.1d
      WHEN 'invalid_values' THEN 0.25d WHEN 'identifier_conflicts' THEN 0.1d WHEN 'recall_error' THEN 0.03d
      WHEN 'blocking_loss' THEN 0.2d WHEN 'false_links' THEN 0.05d WHEN 'missed_links' THEN 0.4d
      WHEN 'link_rate_fall' THEN 0.1d END AS allowed
  FROM observations WHERE observed IS NOT NULL AND total > 0)
SELECT run, l.*, CASE subject WHEN 'ab' THEN '2015 2015' ELSE '2015' END AS loads, CAST(CASE
  WHEN observed * total <= allowed * total + 3 * SQRT(allowed * (1 - allowed) * total) + 3 THEN 'passed'
  -- A model that decides few of the links cannot lose many.
  WHEN gate = 'recall_error' AND subject IN (SELECT 'ab' FROM tmp_ab_errors WHERE model_links * 4 < links)
    THEN 'warned'
  ELSE 'failed' END AS VARCHAR2(400 CHAR)) AS outcome FROM limited l CROSS JOIN tmp_run;
COMMIT;

-- Record the run, its figures and its findings, whether or not a gate stops it.
EXEC EXECUTE IMMEDIATE :trace USING '+sqlmpi_runs'
INSERT INTO sqlmpi_runs SELECT run, 1, finished, stamp FROM tmp_run CROSS JOIN tmp_steps WHERE step = 0;

-- The run's figures.
EXEC EXECUTE IMMEDIATE :trace USING '+sqlmpi_metrics'
INSERT INTO sqlmpi_metrics SELECT run, subject, stage, item, measure, amount FROM tmp_run CROSS JOIN tmp_metrics;

-- The findings. An approval holds for the same subject, gate, years and figures.
EXEC EXECUTE IMMEDIATE :trace USING '+sqlmpi_gates'
INSERT INTO sqlmpi_gates
SELECT run, subject, gate, item, loads, observed, total, allowed, CASE WHEN outcome = 'failed'
  AND EXISTS (SELECT 1 FROM sqlmpi_approvals a WHERE a.subject = g.subject AND a.gate = g.gate AND a.item = g.item
  AND a.loads = g.loads AND a.observed = g.observed AND a.total = g.total) THEN 'approved' ELSE outcome END
  FROM tmp_findings g;
COMMIT;
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'sqlmpi_runs')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'sqlmpi_metrics')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'sqlmpi_gates')

-- A failed gate stops the run here. The message is of the earliest stage that failed.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
WITH failures AS (
  SELECT g.*, COUNT(*) OVER () AS failed,
    ROW_NUMBER()
    OVER (ORDER BY INSTR('records_fall completeness_fall commonest_rise invalid_values identifier_conflicts '
    || 'recall_error blocking_loss false_links missed_links link_rate_fall ', gate), observed DESC, subject, item)
    AS place FROM sqlmpi_gates g WHERE run = (SELECT run FROM tmp_run) AND outcome = 'failed'
)
SELECT 'Gate ' || gate || ' failed for ' || subject || REPLACE(', ' || item, ', *', '') || ': '
  || REGEXP_REPLACE(REPLACE(TO_CHAR(CAST(ROUND(observed * 100, 1) AS NUMBER)), '-.', '-0.'), '^[.]', '0.') || '% '
    || REPLACE(CASE gate
  WHEN 'records_fall' THEN 'fewer records than in the previous load'
    || '#Check that the file or table is whole. Unrelated data needs its own --db.'
  WHEN 'completeness_fall' THEN 'more of the records lack it than in the previous load'
    || '#Check its column, format and missing values.'
  WHEN 'commonest_rise' THEN 'more of the records hold its commonest value than in the previous load'
    || '#If that is a placeholder, add it to `missing`.'
  WHEN 'invalid_values' THEN 'of the records hold a value that is not of its type'
    || '#Check its column and format, and add placeholders to `missing`.'
  WHEN 'identifier_conflicts' THEN 'of the pairs that share an identifier were set aside'
    || '#Check that the identifiers are of one kind, and on the right rows.'
  WHEN 'recall_error' THEN 'of the known links were missed in cross-validation' ||
    '#Compare more attributes, or check their cleaning, and train again.'
  WHEN 'blocking_loss' THEN 'of the known links share no block' || '#Train again, or add a pass.'
  WHEN 'false_links' THEN 'of the links are estimated to be false'
    || '#Ask for a `precision`, or compare more attributes.'
  WHEN 'missed_links' THEN 'of the true links are estimated to be missed' || '#Look at the threshold curve.'
  WHEN 'link_rate_fall' THEN 'more of the smaller side is unlinked than in the previous run'
    || '#Look at the link rates.'
  END, '#', ', and the limit is ' || REGEXP_REPLACE(REPLACE(TO_CHAR(CAST(ROUND(allowed * 100, 3) AS NUMBER)), '-.',
    '-0.'), '^[.]', '0.') || '%. ')
  || CASE WHEN failed > 1 THEN ' In all, ' || TO_CHAR(failed) || ' checks failed.' ELSE '' END
  || ' Nothing was published; see `sqlmpi report`. If the data is right, `sqlmpi approve ' || subject || ' --run '
  || TO_CHAR(run) || ' --gate ' || gate || ' --reason TEXT` and run again, or add `--approve ' || subject || ':'
  || gate || ' --reason TEXT` to the command.' AS message FROM failures WHERE place = 1
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

PROMPT ======== 7 Publish =========================================

-- Every year of civil.
BEGIN FOR lacking IN (SELECT column_value FROM TABLE(sys.odcivarchar2list('c_last_name NUMBER(10)',
  'c_birth NUMBER(10)', 'c_postcode NUMBER(10)'))
  WHERE UPPER(REGEXP_SUBSTR(column_value, '[^ ]+')) NOT IN (SELECT column_name FROM all_tab_columns
    WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND table_name = 'CIVIL_RECORDS'))
LOOP EXECUTE IMMEDIATE 'ALTER TABLE civil_records ADD (' || lacking.column_value || ')'; END LOOP; END;
/

-- The clean attributes of civil, in every year that was loaded.
CREATE OR REPLACE VIEW civil_norm AS
SELECT CAST('civil' AS VARCHAR2(400 CHAR)) AS source_name, r.load_year, r.id AS record_id, v1.val AS "LAST_NAME",
  v2.val AS "BIRTH", v3.val AS "POSTCODE"
FROM civil_records r
LEFT JOIN civil_values v1 ON v1.attribute = 'last_name' AND v1.load_year = r.load_year AND v1.code = r.c_last_name
LEFT JOIN civil_values v2 ON v2.attribute = 'birth' AND v2.load_year = r.load_year AND v2.code = r.c_birth
LEFT JOIN civil_values v3 ON v3.attribute = 'postcode' AND v3.load_year = r.load_year AND v3.code = r.c_postcode;

-- Every year of tax.
BEGIN FOR lacking IN (SELECT column_value FROM TABLE(sys.odcivarchar2list('c_last_name NUMBER(10)',
  'c_birth NUMBER(10)', 'c_postcode NUMBER(10)'))
  WHERE UPPER(REGEXP_SUBSTR(column_value, '[^ ]+')) NOT IN (SELECT column_name FROM all_tab_columns
    WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND table_name = 'TAX_RECORDS'))
LOOP EXECUTE IMMEDIATE 'ALTER TABLE tax_records ADD (' || lacking.column_value || ')'; END LOOP; END;
/

-- The clean attributes of tax, in every year that was loaded.
CREATE OR REPLACE VIEW tax_norm AS
SELECT CAST('tax' AS VARCHAR2(400 CHAR)) AS source_name, r.load_year, r.id AS record_id, v1.val AS "LAST_NAME",
  v2.val AS "BIRTH", v3.val AS "POSTCODE"
FROM tax_records r
LEFT JOIN tax_values v1 ON v1.attribute = 'last_name' AND v1.load_year = r.load_year AND v1.code = r.c_last_name
LEFT JOIN tax_values v2 ON v2.attribute = 'birth' AND v2.load_year = r.load_year AND v2.code = r.c_birth
LEFT JOIN tax_values v3 ON v3.attribute = 'postcode' AND v3.load_year = r.load_year AND v3.code = r.c_postcode;

-- The links.
CREATE OR REPLACE VIEW link_ab AS
SELECT left_id, right_id, probability, method, left_year, right_year FROM scored_ab WHERE status = 'link';

-- The pairs that need a person.
CREATE OR REPLACE VIEW review_ab AS
SELECT left_id, right_id, probability, method, left_year, right_year FROM scored_ab WHERE status = 'review';

-- The pairs with both records' attributes side by side.
CREATE OR REPLACE VIEW cand_ab AS
SELECT s.*, l."LAST_NAME" AS l_last_name, r."LAST_NAME" AS r_last_name, l."BIRTH" AS l_birth, r."BIRTH" AS r_birth,
  l."POSTCODE" AS l_postcode, r."POSTCODE" AS r_postcode
FROM scored_ab s
JOIN civil_norm l ON l.load_year = s.left_year AND l.record_id = s.left_id
JOIN tax_norm r ON r.load_year = s.right_year AND r.record_id = s.right_id;
COMMIT;

-- This run replaces the pairs of its own two years.
EXEC DBMS_APPLICATION_INFO.SET_MODULE('sqlmpi: Publish', NULL)
EXEC EXECUTE IMMEDIATE :trace USING '-scored_ab'
DELETE FROM scored_ab WHERE left_year = 2015 AND right_year = 2015;

-- The links and their likelier rivals, under the records' own ids.
EXEC EXECUTE IMMEDIATE :trace USING '+scored_ab'
INSERT INTO scored_ab
SELECT 2015, 2015, l.id AS left_id, r.id AS right_id, probability, method, status, pass_no, weight, logit
FROM tmp_ab_result
JOIN tmp_civil_ids l ON l.record_key = left_record JOIN tmp_tax_ids r ON r.record_key = right_record
WHERE (status <> 'rival' OR probability >= 0.001);

-- No row was lost or doubled.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'Pair ab: a source changed during the run. Run it again.' AS message FROM dual
WHERE (SELECT COUNT(*) FROM scored_ab WHERE left_year = 2015 AND right_year = 2015)
  <> (SELECT COUNT(*) FROM tmp_ab_result WHERE (status <> 'rival' OR probability >= 0.001))
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- This run replaces its own year.
EXEC EXECUTE IMMEDIATE :trace USING '-civil_records'
DELETE FROM civil_records WHERE load_year = 2015;

-- The records of civil, as codes.
EXEC EXECUTE IMMEDIATE :trace USING '+civil_records'
INSERT INTO civil_records (load_year, id, c_last_name, c_birth, c_postcode)
SELECT 2015, i.id, last_name_code, birth_code, postcode_code
FROM tmp_civil_ids i JOIN tmp_civil_records r ON r.record_key = i.record_key;

-- This run replaces its own year.
EXEC EXECUTE IMMEDIATE :trace USING '-civil_values'
DELETE FROM civil_values WHERE load_year = 2015;

-- The values that those codes stand for.
EXEC EXECUTE IMMEDIATE :trace USING '+civil_values'
INSERT INTO civil_values SELECT 2015, attribute, code, val, civil_records FROM tmp_dictionary WHERE civil_records > 0;

-- This run replaces its own year.
EXEC EXECUTE IMMEDIATE :trace USING '-tax_records'
DELETE FROM tax_records WHERE load_year = 2015;

-- The records of tax, as codes.
EXEC EXECUTE IMMEDIATE :trace USING '+tax_records'
INSERT INTO tax_records (load_year, id, c_last_name, c_birth, c_postcode)
SELECT 2015, i.id, last_name_code, birth_code, postcode_code
FROM tmp_tax_ids i JOIN tmp_tax_records r ON r.record_key = i.record_key;

-- This run replaces its own year.
EXEC EXECUTE IMMEDIATE :trace USING '-tax_values'
DELETE FROM tax_values WHERE load_year = 2015;

-- The values that those codes stand for.
EXEC EXECUTE IMMEDIATE :trace USING '+tax_values'
INSERT INTO tax_values SELECT 2015, attribute, code, val, tax_records FROM tmp_dictionary WHERE tax_records > 0;

-- This undoes the transaction in a client that goes on after an error.
BEGIN EXECUTE IMMEDIATE :trace USING 'check'; FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'A gate stopped this run, so nothing is published.' AS message FROM sqlmpi_gates
WHERE outcome = 'failed' AND run = (SELECT run FROM tmp_run)
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- A report tells a published run from one that was cut short.
EXEC EXECUTE IMMEDIATE :trace USING '+sqlmpi_metrics'
INSERT INTO sqlmpi_metrics SELECT run, '*', 'publish', 'all', 'published', 1 FROM tmp_run;
COMMIT;
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'scored_ab')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'civil_records')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'civil_values')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'tax_records')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'tax_values')
EXEC DBMS_STATS.GATHER_TABLE_STATS(NULL, 'sqlmpi_metrics')

-- Index what one person is looked up by. An index is made once, after the first rows.
BEGIN FOR lacking IN (SELECT column_value
  FROM TABLE(sys.odcivarchar2list('sqlmpi_verdicts_verdict_id_ix ON sqlmpi_verdicts (verdict_id)',
  'sqlmpi_judged_verdict_id_ix ON sqlmpi_judged (verdict_id)', 'civil_records_id_ix ON civil_records (id)',
  'civil_values_code_attribute_ix ON civil_values (code, attribute)', 'tax_records_id_ix ON tax_records (id)',
  'tax_values_code_attribute_ix ON tax_values (code, attribute)', 'scored_ab_left_id_ix ON scored_ab (left_id)',
  'scored_ab_right_id_ix ON scored_ab (right_id)'))
  WHERE UPPER(REGEXP_SUBSTR(column_value, '[^ ]+')) NOT IN (SELECT index_name FROM all_indexes
    WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA')))
LOOP BEGIN EXECUTE IMMEDIATE 'CREATE INDEX ' || lacking.column_value;
EXCEPTION WHEN OTHERS THEN IF SQLCODE NOT IN (-955, -1408) THEN RAISE; END IF; END; END LOOP; END;
/
EXEC EXECUTE IMMEDIATE :trace USING ''
COMMIT;

PROMPT ======== 8 Clean up ========================================

-- Only the session that holds a lock sees its row.
BEGIN FOR failed IN (SELECT MIN(message) AS message FROM (
SELECT 'The scratch is another run''s.' AS message FROM sqlmpi_lock_tmp HAVING COUNT(*) = 0
) HAVING COUNT(message) > 0) LOOP RAISE_APPLICATION_ERROR(-20001, 'sqlmpi: ' || failed.message); END LOOP; END;
/

-- Drop the scratch, which holds personal data.
BEGIN
  FOR ours IN (SELECT object_type, name, CASE object_type WHEN 'TABLE' THEN ' PURGE' END AS how
    FROM sqlmpi_tables JOIN all_objects ON object_name = UPPER(name) AND object_type IN ('TABLE', 'VIEW')
    WHERE owner = SYS_CONTEXT('USERENV', 'CURRENT_SCHEMA') AND INSTR(name, 'tmp_') = 1 GROUP BY object_type, name)
  LOOP EXECUTE IMMEDIATE 'DROP ' || ours.object_type || ' ' || ours.name || ours.how; END LOOP;
END;
/
DELETE FROM sqlmpi_tables WHERE INSTR(name, 'tmp_') = 1;
COMMIT;
TRUNCATE TABLE sqlmpi_lock_tmp;
BEGIN EXECUTE IMMEDIATE 'DROP TABLE sqlmpi_lock_tmp PURGE';
EXCEPTION WHEN OTHERS THEN IF SQLCODE NOT IN (-942, -14452) THEN RAISE; END IF; END;
/

PROMPT sqlmpi finished
EXIT SUCCESS
