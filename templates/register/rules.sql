{# tmp_register_people: the rows of the query `fused`, each with the number of the first rule that holds (0 for none),
   whether that makes it resident, and its groups in the report. #}
{% import "register/store.sql" as store %}
{% import "register/flags.sql" as flags %}

{% macro apply(register, fused) %}
{% set t, names = store.t, register.read %}
{% set decoded = register.coded | select("in", names + ([register.spec.age_from] if "age" in names else [])) | list %}
{% set columns = {} %}
{% for name in names %}
{% set _ = columns.update({name: "x_" ~ name | lower}) %}
{% endfor %}
{% set records = "(SELECT rn AS record_no, entity FROM %s UNION ALL SELECT record_no, entity FROM %s)" % (t("owner"), t("away")) %}
{% set events = "(SELECT load_year, event, record_no FROM %s UNION ALL SELECT %d, event, record_no FROM %s)" % (store.events, register.year, t("events")) %}

{% call db.create(t("people"), "apply the residence rules") %}
SELECT p.*, {{ db.cast("CASE WHEN rule_no IN (%s) THEN 1 ELSE 0 END" % register.admitting | join(", "), "small") }} AS resident
FROM (
    SELECT {{ register.fused_columns | join(", ") }},
        CAST(CASE
{% for rule in register.rules %}
            WHEN {{ expression(rule.when, columns, true) | indent(12) if rule.when else "1 = 1" }} THEN {{ loop.index }}
{% endfor %}
            ELSE 0 END AS {{ db.types.small }}) AS rule_no
{% if register.spec.age_from %}
        , {{ db.cast("FLOOR(LEAST(GREATEST(COALESCE(x_age, 999), 0), CASE WHEN x_age IS NULL THEN 999 ELSE 100 END) / 5)", "small") }} AS age_band
{% endif %}
{% for name, text in register.spec.breakdowns.items() %}
        , {{ expression(text, columns) | indent(8) }} AS g_{{ name }}
{% endfor %}
    FROM (
        SELECT p.*
{% for name in names %}
{% if name in register.attributes %}
            , {{ "v_%s.val" % name if name in decoded else "p.t_" ~ name }} AS x_{{ name }}
{% elif name == "age" %}
            , {{ register.year }} - v_{{ register.spec.age_from }}.born AS x_age
{% elif name == "sources" %}
            , {{ register.members | map(attribute="name") | map("each_as", "p.in_%s") | join(" + ") }} AS x_sources
{% elif name in register.earlier_flags %}
            , COALESCE(e.{{ name }}, 0) AS x_{{ name }}
{% else %}
            , p.in_{{ register.flag(name)[0] }} AS x_{{ name }}
{% endif %}
{% endfor %}
        FROM (
            {{ fused | trim | indent(12) }}
        ) p
{% for name in decoded %}
        LEFT JOIN (SELECT code, val{{ ", %s AS born" % db.cast("SUBSTR(val, 1, 4)", "int") if name == register.spec.age_from }} FROM {{ tmp("values", name) }}) v_{{ name }}
            ON v_{{ name }}.code = p.c_{{ name }}
{% endfor %}
{% if register.earlier_flags %}
        LEFT JOIN {{ flags.by_year(register, register.earlier_flags, records, events) | indent(8) }} e ON e.entity = p.entity
{% endif %}
    ) p
) p
{% endcall %}
{% endmacro %}
