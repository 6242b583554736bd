{% set born = register.spec.age_from %}
-- The first residence rule that holds for each entity, or 0 for none, and its groups in the report.
WITH facts AS (
    SELECT f.*,
{% for name in register.read %}
{% if name in register.coded %}
        {{ name }}_value.val AS {{ name }}_fact,
{% elif name in register.attributes %}
        {{ name }}_text AS {{ name }}_fact,
{% elif name == "age" %}
        {{ register.year }} - {{ born }}_value.year_no AS age_fact,
{% elif name == "sources" %}
        {%+ for each in register.members %}{{ " + " if not loop.first }}SIGN({{ db.bit_and("sources", each.bit) }}){% endfor %} AS sources_fact,
{% elif name in register.earlier_flags %}
        COALESCE(e.{{ name }}, 0) AS {{ name }}_fact,
{% else %}
        CAST(SIGN({{ db.bit_and("sources", register.member(register.flag(name)[0]).bit) }}) AS {{ types.int }}) AS {{ name }}_fact,
{% endif %}
{% endfor %}
    FROM {{ own("fused") }} f
{% for name in register.coded if name in register.read or name == born %}
    LEFT JOIN (SELECT code, val{% if name == born %}, CAST(CASE attribute WHEN '{{ name }}' THEN SUBSTR(val, 1, 4) END AS {{ types.int }}) AS year_no{% endif %} FROM {{ tmp("dictionary") }} WHERE attribute = '{{ name }}') {{ name }}_value ON {{ name }}_value.code = f.{{ name }}_code
{% endfor %}
{% if register.earlier_flags %}
    LEFT JOIN {{ own("earlier") }} e ON e.entity = f.entity
{% endif %}
),
ruled AS (
    SELECT entity, sources{% for name in register.attributes %}, {{ name }}_{{ "code" if name in register.coded else "text" }}, {{ name }}_source{% endfor %},
{% if born %}
        CASE WHEN age_fact IS NOT NULL THEN CAST(FLOOR(LEAST(GREATEST(age_fact, 0), 100) / 5) AS {{ types.small }}) END AS age_band,
{% endif %}
{% for name, text in register.spec.breakdowns.items() %}
        {{ db.stored(register.sql(text)) | indent(8) }} AS {{ name }}_group,
{% endfor %}
        CAST(CASE
{% for rule in register.rules %}
            WHEN {{ register.sql(rule.when, true) | indent(12) if rule.when else "1 = 1" }} THEN {{ loop.index }}
{% endfor %}
            ELSE 0 END AS {{ types.small }}) AS rule_no
    FROM facts
)
SELECT r.*, CAST(CASE WHEN rule_no IN ({{ register.admitting | listed }}) THEN 1 ELSE 0 END AS {{ types.small }}) AS resident FROM ruled r
