{# Passes as equi-joins, on any two pools. `at` starts the names of the tables made here.

   After oversized.guard, keyed(...) gives a pool a column b<n> for each pass of single keys;
   expand(...) lists the pairs of a pass whose keys are many; joined(...) is a pass's FROM. #}
{% import "compare/values.sql" as values %}

{# The key of a record p in a pass, null if a part is missing. #}
{% macro key(pass, more=()) -%}
{% set parts = pass.single | map(attribute="columns") | map("each_as", "p.%s") | list %}
{% set columns = parts | sum(start=[]) + more | list %}
CASE WHEN {{ columns | map("each_as", "%s IS NOT NULL") | join(" AND ") }}
    THEN {{ db.block_key(parts | map("join", " + ") | list + more | list) }} END
{%- endmacro %}

{# A query: `pool` (side 1 or 2) with its keys, in place of the parts that only they read. #}
{% macro keyed(pair, passes, pool, side, at) -%}
{% set parts = passes | selectattr("many") | map(attribute="columns") | sum(start=[]) %}
{% set passes = passes | rejectattr("many") | list %}
SELECT {{ (["rn", "draw", "seg"] + pair.compared | map("each_as", "c_%s") | list + parts) | unique | map("each_as", "p.%s") | join(", ") }}
{% for pass in passes %}
    , NULLIF(COALESCE(m.b{{ pass.number }}, {{ key(pass) | indent }}), 0) AS b{{ pass.number }}
{% endfor %}
FROM {{ pool }} p
LEFT JOIN (
    SELECT rn{% for pass in passes %},
        MAX(CASE WHEN pass_no = {{ pass.number }} THEN moved END) AS b{{ pass.number }}{% endfor %}

    FROM {{ at }}_over WHERE side = {{ side }} GROUP BY rn
) m ON m.rn = p.rn
{%- endmacro %}

{# The records l and r are no pair of the table. Its columns are renamed, or they could hide them. #}
{% macro absent_from(pairs) -%}
NOT EXISTS (SELECT 1 FROM (SELECT l AS l_rn, r AS r_rn FROM {{ pairs }}) x WHERE x.l_rn = l.rn AND x.r_rn = r.rn)
{%- endmacro %}

{# Conditions on l and r, each starting with AND: no earlier pass has had this pair. #}
{% macro fresh(pair, passes, pass, at) %}
{% set earlier = passes[:passes.index(pass)] %}
{% for other in earlier if not other.many %}
    AND (l.b{{ other.number }} <> r.b{{ other.number }} OR l.b{{ other.number }} IS NULL OR r.b{{ other.number }} IS NULL)
{% endfor %}
{% if earlier | selectattr("many") | list %}
    AND {{ absent_from(at ~ "_met") }}
{% endif %}
{% endmacro %}

{# For a pass with many keys to a record: <at>_keys_1 and _2 (rn, b), and <at>_blocks (b, pairs).
   Only its first such key makes blocks, as more would multiply a record's rows; expand tests the rest. #}
{% macro count_many(pair, pass, pools, at) %}
{% for pool in pools %}
{% call db.create("%s_keys_%d" % (at, loop.index)) %}
SELECT rn, b FROM (
    SELECT p.rn, {{ key(pass, ["i.k"]) | indent }} AS b
    FROM {{ pool }} p
    JOIN {{ values.key_table(pair, pass.many[0]) }} i ON i.code = p.c_{{ pass.many[0].attribute }}
) every_key WHERE b IS NOT NULL
{% endcall %}
{% endfor %}
{% call db.create(at ~ "_blocks") %}
SELECT l.b, l.n + r.n AS records, {{ "l.n * (r.n - 1) / 2" if pair.dedupe else "l.n * r.n" }} AS pairs
FROM (SELECT b, COUNT(*) AS n FROM {{ at }}_keys_1 GROUP BY b) l
JOIN (SELECT b, COUNT(*) AS n FROM {{ at }}_keys_2 GROUP BY b) r ON r.b = l.b
{% endcall %}
{% endmacro %}

{# After count_many: adds the pass's new pairs to <at>_met (l, r, pass_no). A pair can share several
   keys, so these passes alone list their pairs. `order` is < for a deduplication, or <>. #}
{% macro expand(pair, passes, pass, pools, at, order="<") %}
{% set write = db.create if passes | selectattr("many") | first == pass else db.insert %}
{% call write(at ~ "_met", "%s: pairs of pass %d" % (pair.name, pass.number)) %}
SELECT c.l, c.r, {{ db.cast(pass.number, "small") }} AS pass_no
FROM (
    SELECT DISTINCT a.rn AS l, z.rn AS r
    FROM {{ at }}_keys_1 a
    JOIN {{ at }}_blocks k ON k.b = a.b AND k.pairs <= {{ pair.spec.max_block_pairs }}
    JOIN {{ at }}_keys_2 z ON z.b = a.b{{ " AND a.rn %s z.rn" % order if pair.dedupe }}
) c
JOIN {{ pools[0] }} l ON l.rn = c.l
JOIN {{ pools[1] }} r ON r.rn = c.r
WHERE 1 = 1
{% for term in pass.many[1:] %}
    AND EXISTS (
        SELECT 1 FROM {{ values.key_table(pair, term) }} a JOIN {{ values.key_table(pair, term) }} z ON z.k = a.k
        WHERE a.code = l.c_{{ term.attribute }} AND z.code = r.c_{{ term.attribute }}
    )
{% endfor %}
{{ fresh(pair, passes, pass, at) }}
{% endcall %}
{% endmacro %}

{# To follow FROM: the pass's new pairs of keyed pools, as l and r, ending in a WHERE. #}
{% macro joined(pair, passes, pass, pools, at, order="<") %}
{% if pass.many %}
{{ at }}_met c
JOIN {{ pools[0] }} l ON l.rn = c.l
JOIN {{ pools[1] }} r ON r.rn = c.r
WHERE c.pass_no = {{ pass.number }}
{% else %}
{{ [pools[0] ~ " l", pools[1] ~ " r"][:: -1 if pair.left.source.rows < pair.right.source.rows else 1] | join("\nJOIN ") }} ON r.b{{ pass.number }} = l.b{{ pass.number }}
WHERE {{ "l.rn %s r.rn" % order if pair.dedupe else "1 = 1" }}
{% for name in pass.equal %}
    AND r.c_{{ name }} = l.c_{{ name }}
{% endfor %}
{{ fresh(pair, passes, pass, at) }}
{% endif %}
{% endmacro %}
