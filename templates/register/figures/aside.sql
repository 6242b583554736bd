-- The links that were set aside, by reason.
SELECT reason AS item, COUNT(*) AS links FROM {{ own("unmade") }} GROUP BY reason
