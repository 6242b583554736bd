{# Readies a pair for its match stage. It sees only the records whose entity could take a record of the
   other side, and only if it is busy. #}
{% import "register/store.sql" as store %}
{% import "register/sets.sql" as sets %}
{% import "register/sides.sql" as sides %}
{% set t = store.t %}
{% set ends = [register.member(pair.left.source.name), register.member(pair.right.source.name)] %}
{% set busy = "EXISTS (SELECT 1 FROM %s WHERE pair_no = %d)" % (t("busy"), (plan.pairs | list).index(pair.name)) %}

{% for side in (pair.sides[:1] if pair.dedupe else pair.sides) %}
{% set own, other = ends[loop.index0], ends[1 - loop.index0] %}
{% set chosen = not pair.dedupe and (not other.duplicates or side.name == "right") %}
{% if chosen %}
{% call db.create(t("taken")) %}
SELECT {{ db.cast("m.rn", "key") }} AS rn FROM {{ t("member") }} m
WHERE {{ busy }} AND m.src = {{ own.number }}
    AND m.ent IN (SELECT ent FROM {{ t("groups") }} g WHERE {{ sets.holds(own, "g") }} AND {{ sets.holds(other, "g") }})
{% endcall %}
{% endif %}
{% call db.create(side.records, "%s: the %s records still to place" % (pair.name, own.name)) %}
SELECT * FROM {{ sides.records(register, pair, side) }} s
WHERE {{ busy }}
{% if chosen %}
    AND NOT EXISTS (SELECT 1 FROM {{ t("taken") }} k WHERE k.rn = s.rn)
{% endif %}
{% endcall %}
{% endfor %}
{{ sides.prepare(register, pair) }}
{{ store.empty(tmp(pair.name, "known"), {"l": "key", "r": "key", "method": "label"}) }}
