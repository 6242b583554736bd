{% from "match/values/_hashed.sql" import hashed %}
-- The items of each value under {{ key.attribute }}.{{ key }}. They seldom repeat, so they are hashed and not numbered.
SELECT DISTINCT code, {{ hashed("item") }} AS key_code FROM (
    {{ key.macros.items(origin, key.number) | indent }}
) every_item WHERE item IS NOT NULL
