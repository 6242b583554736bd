-- Number the new ids.
SELECT (SELECT record_no FROM {{ own("last_number") }}) + ROW_NUMBER() OVER (ORDER BY id), '{{ member.name }}', id FROM {{ tmp(member.name, "input") }} i
WHERE NOT EXISTS (SELECT 1 FROM {{ own("numbers", member.name) }} n WHERE n.record_id = i.id)
