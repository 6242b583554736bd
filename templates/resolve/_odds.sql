{# To follow FROM: pairs as p, whose logit is then p.weight + l.odds + r.odds. #}
{% macro with_odds(pair, pairs) -%}
{{ pairs }} p
JOIN {{ tmp(pair.name, "odds") }} l ON l.side = 1 AND l.segment = p.left_segment JOIN {{ tmp(pair.name, "odds") }} r ON r.side = 2 AND r.segment = p.right_segment
{%- endmacro %}
