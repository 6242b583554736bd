{% from "register/_sources.sql" import name_of %}
-- Each source's records against the year before, if there is one.
SELECT {{ name_of(register, "source_no") }} AS item, COUNT(CASE state WHEN 0 THEN 1 END) AS unchanged, COUNT(CASE WHEN state IN (1, 2) THEN 1 END) AS changed, COUNT(CASE state WHEN 3 THEN 1 END) AS added
FROM {{ own("records") }} WHERE source_no > 0 AND (SELECT base_year FROM {{ own("load") }}) IS NOT NULL GROUP BY source_no
