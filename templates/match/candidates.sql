{% from "match/blocks/_meeting.sql" import meeting, parted %}
{% if screened %}
-- The candidates of the loose passes, if their equal attributes reach the bar of both records.
{% else %}
-- Candidates are scored as they are built, and never stored.
{% endif %}
{% set query %}
{% for side in pair.sides %}
{{ "WITH " if loop.first }}{{ side.alias }} AS {{ db.inlined }}(
    SELECT record_key AS {{ side.column }}, segment AS {{ side.name }}_segment{% for name in pair.compared %}, {{ name }}_code AS {{ side.name }}_{{ name }}_code{% endfor %}
    {%- for pass in (blocks.earlier | list + blocks.passes) if not pass.many %}, pass_{{ pass.number }}_key AS {{ side.name }}_pass_{{ pass.number }}_key{% endfor %}{% if screened %}, bar AS {{ side.name }}_bar{% endif %} FROM {{ blocks.blocked }}{% if not blocks.one_side %} WHERE side = {{ side.number }}{% endif +%}
){{ "," if loop.first }}
{% endfor %}
SELECT * FROM (
{% for pass in blocks.passes %}
    -- {{ pass }}
    {{ "UNION ALL " if not loop.first }}SELECT {{ pass.number }}{{ " AS pass_no" if loop.first }}, l.*, r.* FROM {{ meeting(blocks, pass, true) | indent }}
{% endfor %}
) met
{% if screened %}
WHERE {% for strict in blocks.earlier %}{{ parted(strict, "left_", "right_") }} AND {% endfor %}GREATEST(left_bar, right_bar) <= 0{% for name in pair.compared if name not in pair.categories %} + CASE left_{{ name }}_code WHEN right_{{ name }}_code THEN 1 ELSE 0 END{% endfor +%}
{% endif %}
{% endset %}
{{ db.gathered(query, "pass_no") if budgeted else query }}
