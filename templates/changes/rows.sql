-- What changed. Changes among the records of both results come first.
{% set columns = ["source_name", "record_id", "outcome", "entity_before", "entity_after"] if clustered else ["left_id", "right_id", "outcome", "probability_before", "probability_after"] %}
{% set order %}CASE WHEN outcome IN ('arrived', 'departed') THEN 1 ELSE 0 END, {{ "entity_after NULLS LAST, entity_before NULLS LAST, source_name, record_id" if clustered else "left_id, right_id" }}{% endset %}
{% set shown %}{% if clustered %}source_name AS source, record_id AS id, {{ columns[2:] | listed }}{% else %}{{ columns | listed }}{% endif %}{% endset %}
{% if most %}
WITH ranked AS (SELECT c.*, ROW_NUMBER() OVER (ORDER BY {{ order }}) AS place FROM {{ tmp("changed") }} c)
SELECT {{ shown }} FROM ranked WHERE place <= {{ most }} ORDER BY place
{% else %}
SELECT {{ shown }} FROM {{ tmp("changed") }} ORDER BY {{ order }}
{% endif %}
