{# <at>_over (side, pass_no, rn, b, moved): the records of oversized blocks, each with the key of a
   smaller block, or 0 if that is still too large. Such a block has a crowd on one side, which a
   sample cannot miss; only the keys that it suggests are then counted in full. #}
{% import "match/blocks.sql" as blocks %}

{% macro block_pairs(pair, over) -%}
{% if pair.dedupe -%}
COUNT(*) OVER ({{ over }}) * (COUNT(*) OVER ({{ over }}) - 1) / 2
{%- else -%}
SUM(2 - side) OVER ({{ over }}) * SUM(side - 1) OVER ({{ over }})
{%- endif %}
{%- endmacro %}

{% macro guard(pair, passes, pools, at) %}
{% set passes = passes | rejectattr("many") | list %}
{% set pools = pools[:1] if pair.dedupe and pools[0] == pools[1] else pools %}
{% set step = [pair.crowd // 32, 1] | max %}
{% for pool in pools %}
{% call db.create("%s_glimpse_%d" % (at, loop.index)) %}SELECT * FROM {{ pool }} WHERE MOD(rn, {{ step }}) = 0{% endcall %}
{% endfor %}
{% call db.create(at ~ "_crowds", "%s: look for oversized blocks" % pair.name) %}
SELECT DISTINCT pass_no, b FROM (
    SELECT 0 AS pass_no, rn AS b FROM {{ pools[0] }} WHERE 1 = 0
{% for pass in passes %}
{% for pool in pools %}
    UNION ALL SELECT {{ pass.number }}, b FROM (SELECT {{ blocks.key(pass) | indent }} AS b FROM {{ at }}_glimpse_{{ loop.index }} p) s
    WHERE b IS NOT NULL GROUP BY b HAVING COUNT(*) >= {{ pair.crowd if step == 1 else pair.crowd // step // 4 }}
{% endfor %}
{% endfor %}
) crowds
{% endcall %}
{% call db.create(at ~ "_over", "%s: split oversized blocks" % pair.name) %}
SELECT side, pass_no, rn, b, CASE WHEN part_pairs <= {{ pair.spec.max_block_pairs }} THEN COALESCE(part, 0) ELSE 0 END AS moved
FROM (
    SELECT side, pass_no, rn, b, part,
        {{ block_pairs(pair if pools | length == 1 else {"dedupe": false}, "PARTITION BY pass_no, b") }} AS pairs,
        {{ block_pairs(pair if pools | length == 1 else {"dedupe": false}, "PARTITION BY pass_no, b, part") }} AS part_pairs
    FROM (
        SELECT 0 AS side, 0 AS pass_no, rn, rn AS b, rn AS part FROM {{ pools[0] }} WHERE 1 = 0
{% for pass in passes %}
{% set splitter = pair.splitter(pass) %}
{% for pool in pools %}
        UNION ALL SELECT {{ loop.index }}, {{ pass.number }}, p.rn, c.b, {{ blocks.key(pass, ["p.c_" ~ splitter] if splitter else []) | indent(8) }}
        FROM {{ pool }} p JOIN {{ at }}_crowds c ON c.pass_no = {{ pass.number }} AND c.b = {{ blocks.key(pass) | indent(8) }}
{% endfor %}
{% endfor %}
    ) crowded
) sized
WHERE pairs > {{ pair.spec.max_block_pairs }}
{% endcall %}
{{ db.drop(at ~ "_crowds") }}
{% for _ in pools %}
{{ db.drop("%s_glimpse_%d" % (at, loop.index)) }}
{% endfor %}
{% endmacro %}
