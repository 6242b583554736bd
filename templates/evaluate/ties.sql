-- Their pairs, in both directions.
{% for one, other in (("one", "other"), ("other", "one")) %}
{{ "UNION ALL " if not loop.first }}SELECT e.{{ one }} AS one, e.{{ other }} AS other, e.band, e.made
FROM {{ tmp("edges") }} e JOIN {{ tmp("unsettled") }} u ON u.node = e.one WHERE e.made = 1 OR e.band > 0
{% endfor %}
