{# An approval is of one finding: the same subject, gate, years and figures. Other data needs another. #}
{% set finding = ["subject", "gate", "item", "loads", "observed", "total"] %}
{% macro same_finding() %}{% for name in finding %}{{ " AND " if not loop.first }}a.{{ name }} = g.{{ name }}{% endfor %}{% endmacro %}
{% macro approved() %}EXISTS (SELECT 1 FROM {{ kept("sqlmpi_approvals") }} a WHERE {{ same_finding() }}){% endmacro %}

{# Whether an approval names the finding g. #}
{% macro named(approval) -%}
({% for subject, gate in approval.gates %}{{ " OR " if not loop.first }}g.gate = '{{ gate }}'{% if subject %} AND g.subject = {{ subject | literal }}{% endif %}{% else %}1 = 1{% endfor %})
{%- endmacro %}

{# A query: the failed findings that `sqlmpi approve` means. A pair's name covers the sources of its run too. #}
{% macro meant(approval, subject, run) -%}
{% set figures = kept("sqlmpi_metrics") %}
SELECT * FROM {{ kept("sqlmpi_gates") }} g
WHERE outcome = 'failed' AND {{ named(approval) }}
{% if run %}
    AND run = {{ run }}
{% elif subject %}
    AND run = (SELECT MAX(run) FROM {{ figures }} WHERE subject = {{ subject | literal }})
{% else %}
    AND run = (SELECT MAX(run) FROM {{ kept("sqlmpi_runs") }})
{% endif %}
{% if subject %}
    AND (subject = {{ subject | literal }}
        OR EXISTS (SELECT 1 FROM {{ figures }} m WHERE m.run = g.run AND m.stage = 'load' AND m.subject = g.subject)
        AND EXISTS (SELECT 1 FROM {{ figures }} m WHERE m.run = g.run AND m.stage IN ('outcome', 'change') AND m.subject = {{ subject | literal }}))
{% endif %}
{%- endmacro %}
