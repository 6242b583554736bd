{% from "register/_spelt.sql" import golden %}
-- Each year's entities, with their fused values as spelt, and their identifiers.
{{ golden(register, stored("people"), stored("spelt")) }}
