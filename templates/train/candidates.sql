-- Those pairs, with the codes of their records.
{% set query %}
SELECT kind, stands_for, MOD({{ db.div("l.draw", 7) }}, {{ pair.spec.folds }}) AS fold,
{% for name in pair.compared %}
    l.{{ name }}_code AS left_{{ name }}_code, r.{{ name }}_code AS right_{{ name }}_code,
{% endfor %}
FROM {{ pairs }} given
{% for side in pair.sides %}
JOIN (SELECT * FROM {{ side.records }} WHERE record_key IN (SELECT {{ side.column }} FROM {{ pairs }})) {{ side.alias }} ON {{ side.alias }}.record_key = given.{{ side.column }}
{% endfor %}
{% endset %}
{{ db.gathered(query, "kind") }}
