-- No record was lost or doubled.
{% for each in register.members %}
{{ "UNION ALL " if not loop.first }}SELECT 'Source {{ each.name }} changed during the run. Run it again.' AS message FROM {{ db.one_row }}
WHERE (SELECT COUNT(*) FROM {{ own("records") }} WHERE source_no = {{ each.number }}) <> (SELECT SUM(amount) FROM {{ tmp("metrics") }} WHERE subject = '{{ each.name }}' AND stage = 'normalise' AND measure = 'records')
{% endfor %}
