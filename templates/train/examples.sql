{# Samples of the known links, chosen by the left record's draw: tmp_<pair>_examples (l, r, draw,
   anchor). Anchors are the few whose left records meet the right records of all the sample.
   A reviewer's match is always an anchor. A deduplication has each link both ways round. #}
{% set most_examples, fewest_anchors, most_anchors = 1000000, 30000, 150000 %}

{% macro sample(pair) %}
{% set known = tmp(pair.name, "known") %}
{% set below = "(SELECT FLOOR(1000000 * %s / GREATEST(COUNT(*), 1)) FROM " ~ known ~ ")" %}
{% set anchors = "LEAST(GREATEST(%s, %d), %d)" % (db.div("COUNT(*)", 10), fewest_anchors, most_anchors) %}
{% call db.create(tmp(pair.name, "examples"), "%s: sample the known links" % pair.name) %}
SELECT k.l, k.r, s.draw, CASE WHEN k.method = 'verdict' OR s.draw < {{ below % db.cast(anchors, "real") }} THEN 1 ELSE 0 END AS anchor
FROM (SELECT l, r, method FROM {{ known }}{{ " UNION ALL SELECT r, l, method FROM " ~ known if pair.dedupe }}) k
JOIN {{ pair.left.records }} s ON s.rn = k.l
WHERE k.method = 'verdict' OR s.draw < {{ below % db.cast("LEAST(GREATEST(%s, 100000), %d)" % (db.div("COUNT(*)", 4), most_examples), "real") }}
{% endcall %}
{% endmacro %}
