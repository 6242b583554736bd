{# An e-mail address, without a display name or a +tag. #}
{% set confirms, contradicts = 1, 0 %}
{% set telling, like = 3, "code" %}
{% set expected = "e-mail addresses" %}
{% set placeholders = "^(NO[-_.]?(E?MAIL|REPLY|NE)?|N/?A|NULL|UNKNOWN|TEST|DECLINED|REFUSED|X+)@" %}
{% set seldom_shared = true %}

{# The folded text only shows placeholders, so an address is spared the work. #}
{% macro spaced(letters) %}CASE WHEN INSTR({{ letters }}, '@') > 0 THEN {{ letters }} ELSE {{ db.spaced(letters) }} END{% endmacro %}

{% macro arrange(raw, folded, column, year) %}UPPER({{ db.extract(raw, "[^] <>:,;@\"'([][^ <>:,;@\"([]*@[^] <>,;@\"')]*[^] <>,;@\"').]", 0) }}){% endmacro %}

{% macro clean(raw, folded, column, year) %}{{ db.substitute(folded, "(.)[+][^@]*@", "\\1@") }}{% endmacro %}

{% macro comparisons(attribute) %}mailbox levenshtein:1 levenshtein:2{% endmacro %}
