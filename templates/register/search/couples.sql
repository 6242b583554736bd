{% if leading %}
-- First come those that would join an entity of role 0.
{% else %}
-- Now all that are left.
{% endif %}
SELECT * FROM {{ own("contenders") }}{{ " WHERE right_role = 0 AND copies = 0" if leading }}
