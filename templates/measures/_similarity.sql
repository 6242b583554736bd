{# Engines round the last bit differently, so a similarity that is just on its threshold passes. #}
{% macro at_least(value, number) %}{{ value }} >= {{ db.real((number - 1e-9) | round(10)) }}{% endmacro %}

{# Shared items over all items of two values. #}
{% macro jaccard(one, other, items) %}{{ db.cast("COUNT(*)", "real") }} / (MAX(a.items) + MAX(b.items) - COUNT(*)){% endmacro %}
