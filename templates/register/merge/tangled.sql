-- The links of those components, the strongest first. Equal ones are taken in one order, and on turn 2 in the reverse.
SELECT e.*, ROW_NUMBER() OVER (ORDER BY strength DESC, left_record, right_record) AS place_1, ROW_NUMBER() OVER (ORDER BY strength DESC, left_record DESC, right_record DESC) AS place_2
FROM {{ own("links") }} e WHERE left_label IN (SELECT label FROM {{ own("suspects") }})
