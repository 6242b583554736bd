-- The entities by their sources and their rule.
SELECT sources, rule_no, resident, COUNT(*) AS entities FROM {{ own("people") }} GROUP BY sources, rule_no, resident
