{# Tables and views are made first, since that cannot be undone on every engine. Then all rows
   switch at once, in tables that stay, so that readers keep their grants. Links go first, as their
   joins take most memory. #}
{% import "publish/sources.sql" as sources %}
{% import "publish/pairs.sql" as pairs %}
{% import "cluster/publish.sql" as entities %}
{% import "monitor/tables.sql" as monitoring %}

{% for source in plan.linked %}
{{ sources.prepare(source) }}
{{ sources.views(source) }}
{% endfor %}
{% for pair in plan.pairs.values() %}
{{ pairs.prepare(pair) }}
{{ pairs.views(pair) }}
{{ pairs.candidates(pair) }}
{{ entities.prepare(pair) if pair.dedupe }}
{% endfor %}

{% call db.together() %}
{% for pair in plan.pairs.values() %}
{{ pairs.switch(pair) }}
{{ entities.switch(pair) if pair.dedupe }}
{% endfor %}
{% for source in plan.linked %}
{{ sources.switch(source) }}
{% endfor %}
{{ monitoring.mark_published() }}
{% endcall %}
