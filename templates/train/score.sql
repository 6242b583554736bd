{# A model as one SQL expression, for people to read as well as for the database. Any other text is
   taken for an edit, so the text of a stored model must never change. #}
{% macro weight(name, level) -%}
{% set digits = "%.3f" if model.bounded else "%7.3f" %}
{% if level.slope %}
{{ "LEAST(" if level.most is not none }}{{ "GREATEST(" if level.least is not none }}{{ digits % level.weight }} {{ "-" if level.slope < 0 else "+" }} {{ "%.2f" % level.slope | abs }} * {{ name }}_rarity
{%- for bound in (level.least, level.most) if bound is not none %}, {{ digits % bound }}){% endfor %}
{%- else %}
{{ digits % level.at(0) }}
{%- endif %}
{%- endmacro %}
-- {{ model.pair }}: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
{% if model.method == "thesis" %}
-- <attribute>_rarity holds their edit distance.
{% else %}
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
{% if model.format > 2 %}
-- Of two categories that differ, the commoner counts.
{% endif %}
{% endif %}
{% for name, attribute in model.attributes.items() if attribute.rarity == "commoner" %}
-- Of two near values of {{ name }}, the commoner counts instead.
{% endfor %}
{% if model.bounded %}
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
{% endif %}
{{ "%.3f" % model.intercept }}
{% for name, attribute in model.attributes.items() if attribute.counts %}
+ CASE {{ name }}_level
{% for level in attribute.levels %}
    WHEN {{ "%-2d" % loop.index0 }} THEN {{ weight(name, level).ljust(name | length + 24) }} -- {{ level.name }}
{% endfor %}
  END
{% endfor %}
{% if model.interactions %}
-- Agreements that say more, or less, together than apart.
{% endif %}
{% for term in model.interactions %}
+ CASE WHEN {% for name, level in term.levels.items() %}{{ " AND " if not loop.first }}{{ name }}_level {{ "= 1" if level == 1 else "BETWEEN 1 AND %d" % level }}{% endfor %} THEN {{ "%.3f" % term.weight }} ELSE 0 END
{% endfor %}
