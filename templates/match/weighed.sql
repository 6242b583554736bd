-- Score the candidates, and keep those that could matter{{ ", each once" if repeats }}.
SELECT {% if repeats %}left_record, right_record, MIN(pass_no) AS pass_no, {{ columns | listed }}{% else %}*{% endif %} FROM {{ scores }} s
WHERE weight >= (SELECT least_weight FROM {{ tmp(pair.name, "limits") }})
{% for table in decided %}
    AND NOT EXISTS (SELECT 1 FROM {{ table }} WHERE left_record = s.left_record AND right_record = s.right_record)
{% endfor %}
{% if repeats %}
GROUP BY left_record, right_record, {{ columns | listed }}
{% endif %}
