{% from "gates/_findings.sql" import finding, approved %}
-- The findings. An approval holds for the same subject, gate, years and figures.
SELECT run, {{ finding | listed }}, allowed, CASE WHEN outcome = 'failed' AND {{ approved() }} THEN 'approved' ELSE outcome END FROM {{ tmp("findings") }} g
