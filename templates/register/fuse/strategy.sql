{% set relation %}(SELECT * FROM {{ held }}){% endset %}
-- Fuse {{ fusion.attributes | listed }} by the strategy `{{ fusion.spec.strategy }}`.
{{ fusion.strategy.fuse(register, fusion, relation) }}
