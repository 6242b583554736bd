{% macro of_side(side) %}(SELECT * FROM {{ side.records }}{{ " WHERE %s = 1" % side.flag if side.flag }}){% endmacro %}
{% macro key(pass) %}CASE WHEN {{ pass.parts("p") | listed(after=" IS NOT NULL", by=" AND ") }} THEN {{ db.block_key(pass.parts("p")) }} END{% endmacro %}
