-- Number the new ids in their own order, which is the same on every engine.
SELECT (SELECT record_no FROM {{ own("last_number") }}) + ROW_NUMBER() OVER (ORDER BY id), '{{ member.name }}', id
FROM {{ ids }} i WHERE NOT EXISTS (SELECT 1 FROM {{ own("numbers", member.name) }} n WHERE n.id_key = i.record_key)
