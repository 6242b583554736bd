-- The rows of one outcome, or of all four.
SELECT left_id, right_id, outcome, probability, method, note, our_left_id, our_right_id
FROM {{ tmp("compared") }} WHERE outcome {% if outcome %}= '{{ outcome }}'{% else %}<> 'opposed'{% endif +%}
{% if in_order %}
ORDER BY outcome, left_id, right_id
{% endif %}
