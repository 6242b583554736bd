-- Each given record as a row of codes.
SELECT a.id{% for name in search.pair.compared %}, MAX(CASE a.attribute WHEN '{{ name }}' THEN code END) AS {{ name }}_code{% endfor +%}
FROM {{ own("asked") }} a LEFT JOIN {{ own("coded") }} c ON c.id = a.id AND c.attribute = a.attribute GROUP BY a.id
