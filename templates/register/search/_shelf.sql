{# Where the records of an entity lie. `stale` is 1 or 0, and `hub` and `runner_up` are those of `limits`. #}
{% macro shelf(sources, stale) %}CAST(2 * {{ db.bit_and(sources, "hub + runner_up") }} + {{ stale }} AS {{ types.int }}){% endmacro %}
