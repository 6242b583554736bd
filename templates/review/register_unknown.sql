{# Those of `rows` (row_no, side, source_name, record_id) that name a record which the register never had. #}
{% import "register/store.sql" as store %}
{% from "review/listed.sql" import fill %}

{% set given = tmp("register", "given") %}
{{ fill(given, {"row_no": "int", "side": "label", "source_name": "label", "record_id": "text"}, rows) }}
{% call db.query("unknown", "register: look up the ids") %}
SELECT row_no, side, source_name FROM {{ given }} g
WHERE NOT EXISTS (SELECT 1 FROM {{ store.keys }} k WHERE k.source_name = g.source_name AND k.record_id = g.record_id)
{% endcall %}
