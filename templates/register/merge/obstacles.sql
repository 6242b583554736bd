-- What keeps two entities apart. If no date is equal, different identifiers do, and so do a name and a date that differ
-- outright. Any other two differences make them `unlike`: only a link of their own can join them, never a third entity.
WITH counted AS (
    SELECT w.*, 0{% for each in register.personal %} + CASE WHEN {{ each.name }}_level > {{ each.near }} THEN 1 ELSE 0 END{% endfor %} AS differences,
        CASE{% for name in register.dates %} WHEN {{ name }}_level = 1 THEN 0{% endfor %}
        {%- for each in register.personal if each.name in register.dates %} WHEN {{ each.name }}_level > {{ each.near }} THEN 2{% endfor %}
        {%- for name in register.dates %} WHEN {{ name }}_level > 1 THEN 1{% else %} WHEN 1 = 1 THEN 0{% endfor %} ELSE 0 END AS date_gap
    FROM {{ own("wholes") }} w
)
SELECT left_label, right_label,
    CASE WHEN doubled > 0 THEN 'two of one source' WHEN kept_apart > 0 THEN 'kept apart'
        WHEN date_gap > 0 AND identifiers_clash = 1 OR date_gap = 2 AND differences > 1 THEN 'contradicted'
        WHEN identifiers_clash + differences > 1 THEN 'unlike' END AS obstacle
FROM counted
