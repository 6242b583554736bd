-- Score the candidates, and keep those that could matter{{ ", each under the first pass that it meets" if repeats }}.
{% if repeats %}
SELECT left_record, right_record, MIN(pass_no) AS pass_no, {{ columns | listed }}
{% else %}
SELECT *
{% endif %}
FROM {{ scores }} s WHERE weight >= (SELECT least_weight FROM {{ tmp(pair.name, "limits") }})
{% for table in decided %}
    AND NOT EXISTS (SELECT 1 FROM {{ table }} d WHERE d.left_record = s.left_record AND d.right_record = s.right_record)
{% endfor %}
{% if repeats %}
GROUP BY left_record, right_record, {{ columns | listed }}
{% endif %}
