-- The links that it made go.
method = 'verdict' AND EXISTS (SELECT 1 FROM {{ given }} g WHERE g.one_no = left_no AND g.other_no = right_no)
