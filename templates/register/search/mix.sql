-- What each kind of entity is made of, by the groups of its values, in one record of {{ one_in }}.
WITH sampled AS (
    SELECT 2 * sources + CASE WHEN label < 0 THEN 1 ELSE 0 END AS kind, sources{% for name in register.grouped %}, {{ name }}_value.segment AS {{ name }}_group{% endfor +%}
    FROM {{ own("sample") }} s JOIN {{ own("members") }} m ON m.record_key = s.record_key
{% for name in register.grouped %}
    JOIN {{ register.pair.values(name) }} {{ name }}_value ON {{ name }}_value.code = COALESCE({{ name }}_code, 0)
{% endfor %}
)
SELECT kind, sources, {{ register.grouped | listed(after="_group") }}, COUNT(*) AS records FROM sampled GROUP BY kind, sources, {{ register.grouped | listed(after="_group") }}
