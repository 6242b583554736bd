{% from "gates/_findings.sql" import finding, approved, named, meant %}
-- Record who lets these findings pass, and why.
SELECT run, {{ finding | listed }}, {{ approval.approver | literal }}, {{ approval.reason | literal }}, {{ db.now }}
{% if this_run %}
FROM {{ tmp("findings") }} g WHERE outcome = 'failed' AND {{ named(approval) }} AND NOT {{ approved() }}
{% else %}
FROM (
    {{ meant(approval, subject, run) | indent }}
) g WHERE NOT {{ approved() }}
{% endif %}
