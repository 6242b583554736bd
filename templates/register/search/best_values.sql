-- Those values are scored as if they were two records'.
SELECT c.left_record, c.right_record, c.left_label, c.right_label, c.model_no{% for name in register.pair.compared %}, left_{{ name }}_code, right_{{ name }}_code{% endfor +%}
FROM {{ own("wholes") }} w JOIN {{ own("couples") }} c ON c.left_label = w.left_label AND c.right_label = w.right_label
