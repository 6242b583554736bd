-- The passes now read {{ what }}.
SELECT record_key, {% for name in columns %}{% if name not in held %}CAST(0 AS {{ types.big }}) AS {% endif %}{{ name }}, {% endfor %}{{ pair.compared | listed(after="_code") }} FROM {{ records }}
