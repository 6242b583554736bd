{# A day of the Gregorian calendar, stored as YYYY-MM-DD. A `partial` column also keeps dates that
   no calendar has, and those that lack a part, which is stored as zeros. #}
{% set confirms, contradicts = 2, 2.25 %}
{% set faint = ["year"] %}
{% set telling = 3 %}
{% set expected = "dates in its `format`" %}
{% set placeholders = "^(1900-01-01|1899-12-30|1753-01-01|[0 ]+|[9 ]{6,}|(0001|9999) ?[0-9 ]{4,5}|[0-9 ]{4,6}(0001|9999))( 00 00.*)?$" %}
{% set seldom_shared = true %}

{% set calendar = "^[12][0-9]{3}-((0[1-9]|1[0-2])-(0[1-9]|1[0-9]|2[0-8])|(0[13-9]|1[0-2])-(29|30)|(0[13578]|1[02])-31)$"
    "|^([12][0-9](0[48]|[2468][048]|[13579][26])|(12|16|20|24|28)00)-02-29$" %}
{% set incomplete = "^([12][0-9]{3}-[0-9]{2}-[0-9]{2}|[0-8][0-9]{3}-(0[1-9]|1[0-2])-(0[1-9]|[12][0-9]|3[01]))$" %}
{# In UTC, the times at which a day begins somewhere to the east. Noon more often stands for the day itself. #}
{% set eastern_midnight = "^[-0-9]{10}[ T]((1[13-9]|2[0-3]):00|(1[346-9]|20):30|18:15)(:00[.0]*)? ?(Z|UTC|[+]00[:0]*)$" %}

{# Year, month and day as three words. A format whose text does not match is passed over. #}
{% macro arrange(raw, folded, column, year) -%}
CASE WHEN {{ db.matches(raw, eastern_midnight) }}
    THEN REPLACE({{ db.add_days(day_of(raw), 1) }}, '-', ' ')
{% for pattern in date_patterns(column.format, column.partial) %}
    WHEN {{ db.matches(folded, pattern.regex) }}
    THEN {{ db.substitute(folded, pattern.regex, pattern.ordered) }}
{% endfor %}
{% if "spreadsheet" in column.format %}
    WHEN {{ db.matches(raw, "^[0-9]{1,5}([.,][0-9]*)?$") }}
    THEN REPLACE({{ db.add_days("'1899-12-30'", db.number(db.piece(folded, " ", 1))) }}, '-', ' ')
{% endif %}
{% if column.partial %}
    WHEN {{ db.matches(raw, "^[0-9]{4}-[0-9]{0,2}[-?XxUNK]*$") }} THEN {{ db.substitute(folded, " [A-Z].*", "") }} || ' 0 0'
    WHEN {{ db.matches(raw, "^[0-9]{4}--+[0-9]{1,2}$") }} THEN REPLACE({{ folded }}, ' ', ' 0 ')
    WHEN {{ db.matches(raw, "^-+[0-9]{1,2}-[0-9]{1,2}$") }} THEN '0000 ' || {{ folded }}
{% endif %}
    END
{%- endmacro %}

{% macro day_of(timestamp) %}SUBSTR({{ timestamp }}, 1, 10){% endmacro %}

{% macro clean(raw, folded, column, year) -%}
{{ db.extract(iso(folded, date_patterns(column.format, column.partial), year, column.partial), incomplete if column.partial else calendar, 0) }}
{%- endmacro %}

{# A year of two digits is the latest that is not after the source's own. In a partial date, a word that is no
   month, as in ABT 1841, leaves the month unknown. V is a numeral, though names of February start so. #}
{% macro iso(words, patterns, latest, partial) -%}
{% set year, month, day = db.piece(words, " ", 1), db.piece(words, " ", 2), db.piece(words, " ", 3) %}
{% if "y" in patterns | map(attribute="codes") | join %}
CASE WHEN LENGTH({{ year }}) > 2 THEN '' WHEN {{ year }} > '{{ (latest | string)[2:] }}' THEN '{{ latest // 100 - 1 }}' ELSE '{{ latest // 100 }}' END ||
{% endif %}
{{ year }} || '-' || {% for names in patterns | map(attribute="months") | select | first | default([]) %}
{% if loop.first %}CASE WHEN {{ month }} = 'V' THEN '05'
{% endif %}
    WHEN INSTR('{{ names }}', ' ' || {{ month }}) > 0 THEN '{{ "0" if loop.index < 10 }}{{ loop.index }}'
{% if loop.last and partial %}    WHEN {{ db.matches(month, "[A-Z]") }} THEN '00'
{% endif %}
{% if loop.last %}    ELSE LPAD({{ month }}, 2, '0') END{% endif %}
{% else %}LPAD({{ month }}, 2, '0'){% endfor %} || '-' || LPAD({{ day }}, 2, '0')
{%- endmacro %}

{% macro comparisons(attribute) %}
unordered year+levenshtein:1 month_day+levenshtein:1 year_month year_day month_day+years_apart:2 month_day+years_apart:10 month_day
year+new_year year
{% endmacro %}

{% macro as_number(value) %}CAST(REPLACE({{ value }}, '-', '') AS {{ types.int }}){% endmacro %}

{% macro segment(value, count) %}1 + MOD(CAST(SUBSTR({{ value }}, 1, 3) AS {{ types.int }}), 15){% endmacro %}
