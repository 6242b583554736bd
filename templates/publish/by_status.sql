-- {{ "The links." if status == "link" else "The pairs that need a person." }}
SELECT left_id, right_id, probability, method, left_year, right_year FROM {{ kept("scored", pair.name) }} WHERE status = '{{ status }}'
