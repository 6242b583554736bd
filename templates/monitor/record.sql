{# Makes the run, its figures and its findings durable. tmp_run holds its number. An `approval`, if
   given, is of the gates that it names. #}
{% import "monitor/tables.sql" as tables %}
{% set run = "(SELECT run FROM %s)" % tmp("run") %}
{% call db.create(tmp("run")) %}
SELECT COALESCE(MAX(run), 0) + 1 AS run FROM {{ tables.runs }}
{% endcall %}
{% call db.together() %}
{% call db.insert(tables.runs) %}
SELECT {{ run }}, {{ tables.format }}, finished, '{{ stamp }}' FROM {{ tmp("steps") }} WHERE step = 0
{% endcall %}
{% call db.insert(tables.metrics, "keep the figures") %}
SELECT {{ run }}, subject, stage, item, measure, amount FROM {{ tmp("metrics") }}
{% endcall %}
{% if approval is defined and approval %}
{% call tables.approve(approval, run) %}{{ tmp("findings") }} g WHERE g.outcome = 'failed'{% endcall %}
{% endif %}
{% call db.insert(tables.gates) %}
SELECT {{ run }}, {{ tables.finding | join(", ") }}, allowed,
    CASE WHEN outcome = 'failed' AND {{ tables.approved("g") }} THEN 'approved' ELSE outcome END
FROM {{ tmp("findings") }} g
{% endcall %}
{% endcall %}
