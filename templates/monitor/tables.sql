{# The durable tables. Rows are only ever added. #}
{% set format = 1 %}
{% set runs, metrics = kept("sqlmpi_runs"), kept("sqlmpi_metrics") %}
{% set gates, approvals = kept("sqlmpi_gates"), kept("sqlmpi_approvals") %}
{% set finding = {"subject": "label", "gate": "label", "item": "label", "loads": "label", "observed": "real", "total": "real"} %}

{% macro prepare() %}
{{ db.permanent(runs, {"run": "int", "format": "int", "started": "time", "stamp": "label"}) }}
{{ db.permanent(metrics, {"run": "int", "subject": "label", "stage": "label", "item": "label", "measure": "label", "amount": "real"}) }}
{{ db.permanent(gates, dict({"run": "int"}, **dict(finding, allowed="real", outcome="label"))) }}
{{ db.permanent(approvals, dict({"run": "int"}, **dict(finding, approver="label", reason="text", approved="time"))) }}
{{ readable() }}
{% endmacro %}

{% macro readable() %}
{% call db.check() %}
SELECT 'This database was written by a newer sqlmpi. Upgrade sqlmpi.' AS message FROM {{ runs }} WHERE format > {{ format }}
{% endcall %}
{% endmacro %}

{# An approval is of one finding: the same gate, years and figures. Other data needs another. #}
{% macro same_finding(a, g) -%}
{% for column in finding %}{{ " AND " if not loop.first }}{{ a }}.{{ column }} = {{ g }}.{{ column }}{% endfor %}
{%- endmacro %}
{% macro approved(g) %}EXISTS (SELECT 1 FROM {{ approvals }} a WHERE {{ same_finding("a", g) }}){% endmacro %}
{% macro named(approval) %}{{ " AND g.gate IN (%s)" % approval.gates | map("literal") | join(", ") if approval.gates }}{% endmacro %}

{# `approval` is a sqlmpi.plan.approval.Approval. The caller writes what follows FROM: findings
   as g, ending in a WHERE. #}
{% macro approve(approval, run) %}
{% set findings = caller() %}
{% call db.insert(approvals, "record the approval") %}
SELECT {{ run }}, {{ finding | map("each_as", "g.%s") | join(", ") }},
    {{ approval.approver | literal }}, {{ approval.reason | literal }}, {{ db.now }}
FROM {{ findings | trim }}{{ named(approval) }}
    AND NOT {{ approved("g") }}
{% endcall %}
{% endmacro %}

{# For the transaction that publishes: a report tells a published run from one that was cut short.
   The check undoes that transaction in a client that goes on after an error. #}
{% macro mark_published() %}
{% call db.check() %}
SELECT 'A gate stopped this run, so nothing is published.' AS message FROM {{ gates }}
WHERE outcome = 'failed' AND run = (SELECT run FROM {{ tmp("run") }})
{% endcall %}
{% call db.insert(metrics) %}
SELECT run, '*', 'publish', 'all', 'published', 1 FROM {{ tmp("run") }}
{% endcall %}
{% endmacro %}
