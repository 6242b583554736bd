-- The blocks that have more than one record in the sample.
{% for pass in search.passes %}
{{ "UNION ALL " if not loop.first }}SELECT {{ pass.number }} AS pass_no, block_key, COUNT(*) AS sampled FROM {{ search.blocked(pass) }} GROUP BY block_key HAVING COUNT(*) > 1
{% endfor %}
