-- The nearest neighbours of the sample, by the rarity of what they share: a few for each record, and the nearest of all.
WITH alike AS (
    SELECT met.own_record, met.other_record, MOD(own.draw * 31 + other.draw, 1009) AS lot, met.shared_text
{% for name in study.attributes %}
        + CASE WHEN own.{{ name }}_code = other.{{ name }}_code THEN own.{{ name }}_rarity
{% if name in study.names %}
            WHEN own_{{ name }}.ascii_text <> other_{{ name }}.ascii_text AND {{ db.jaro_winkler("own_" ~ name ~ ".ascii_text", "other_" ~ name ~ ".ascii_text", 0.83) }} >= {{ db.real(0.8301) }}
            THEN {{ db.div("2 * LEAST(own." ~ name ~ "_rarity, other." ~ name ~ "_rarity)", 3) }}
{% endif %}
{% for level in pair.compared[name].levels if level.keys | length > 1 and not level.measures %}
            WHEN {% for key in level.keys %}{{ " AND " if not loop.first }}own.{{ key.column }}_code = other.{{ key.column }}_code{% endfor %} THEN {{ db.div("9 * LEAST(own." ~ name ~ "_rarity, other." ~ name ~ "_rarity)", 10) }}
{% endfor %}
{% for key in pair.compared[name].keys %}
            WHEN own.{{ key.column }}_code = other.{{ key.column }}_code THEN {{ db.div("2 * own." ~ key.column ~ "_rarity", 3) }}
{% endfor %}
            ELSE 0 END
{% endfor %}
        AS likeness
    FROM {{ met }} met
    JOIN {{ others }} other ON other.record_key = met.other_record JOIN {{ sample }} own ON own.record_key = met.own_record
{% for name in study.names %}
{% for side in ("own", "other") %}
    JOIN {{ pair.values(name) }} {{ side }}_{{ name }} ON {{ side }}_{{ name }}.code = COALESCE({{ side }}.{{ name }}_code, 0)
{% endfor %}
{% endfor %}
),
placed AS (SELECT alike.*, RANK() OVER (PARTITION BY own_record ORDER BY likeness DESC, lot) AS place FROM alike),
ranked AS (SELECT placed.*, RANK() OVER (ORDER BY likeness DESC, lot) AS overall_place FROM placed WHERE place <= {{ most }})
SELECT own_record, other_record FROM ranked WHERE place <= {{ fewest }} OR overall_place <= {{ nearest }}
