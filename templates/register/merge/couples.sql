-- Every two entities of such a component.
SELECT DISTINCT l.label AS left_label, r.label AS right_label, l.root
FROM {{ own("suspects") }} l JOIN {{ own("suspects") }} r ON r.root = l.root AND l.label < r.label
