-- What keeps two entities apart. Different identifiers with different dates always do. Any two differences among names,
-- dates and identifiers make them `unlike`: they are then only joined by a link of their own, never through a third.
SELECT left_label, right_label,
    CASE WHEN doubled > 0 THEN 'two of one source' WHEN kept_apart > 0 THEN 'kept apart'
        WHEN identifiers_clash = 1 AND (1 = 0{% for name in register.dates %} OR {{ name }}_level > 1{% endfor %}) THEN 'contradicted'
        WHEN identifiers_clash{% for each in register.personal %} + CASE WHEN {{ each.name }}_level > {{ each.near }} THEN 1 ELSE 0 END{% endfor %} > 1 THEN 'unlike' END AS obstacle
FROM {{ own("wholes") }}
