{% import "publish/_result.sql" as result %}
-- This run replaces the pairs of its own two years.
{{ result.years(pair) }}
