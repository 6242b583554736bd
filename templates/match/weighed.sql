-- Score the candidates, and keep those that could matter.
SELECT * FROM {{ scores }} s WHERE weight >= (SELECT least_weight FROM {{ tmp(pair.name, "limits") }})
{% for table in decided %}
    AND NOT EXISTS (SELECT 1 FROM {{ table }} d WHERE d.left_record = s.left_record AND d.right_record = s.right_record)
{% endfor %}
