{% from "monitor/_figures.sql" import pivoted, rounded %}
-- Every gate's figure. `observed` is a share of `total` cases. It fails when it passes its limit by more than chance
-- would: three standard deviations and three cases. The previous load is that of the latest year up to this one, and
-- then of the latest run, that no gate stopped.
WITH every_run AS (
    SELECT 0 AS run, subject, stage, item, measure, amount FROM {{ tmp("metrics") }}
    UNION ALL SELECT run, subject, stage, item, measure, amount FROM {{ kept("sqlmpi_metrics") }}
    WHERE run NOT IN (SELECT run FROM {{ kept("sqlmpi_gates") }} WHERE outcome = 'failed')
),
sizes AS (
    SELECT run, subject, stage, item, {{ pivoted(["load_year", "records", "filled", "commonest", "invalid"]) }}
    FROM every_run WHERE stage IN ('load', 'attributes', 'outcome') GROUP BY run, subject, stage, item
),
beside_earlier AS (
    SELECT n.*, p.records AS old_records, p.filled AS old_filled, p.commonest AS old_commonest,
        p.filled / NULLIF(p.records, 0) - n.filled / NULLIF(n.records, 0) AS fall,
        ROW_NUMBER() OVER (PARTITION BY n.subject, n.stage, n.item ORDER BY p.load_year DESC, p.run DESC) AS place
    FROM sizes n LEFT JOIN sizes p ON p.run > 0 AND p.subject = n.subject AND p.stage = n.stage AND p.item = n.item AND p.load_year <= n.load_year
    WHERE n.run = 0
),
changes AS (SELECT * FROM beside_earlier WHERE place = 1),
{% if plan.pairs %}
pairs AS (
    SELECT subject, {{ pivoted(["claims", "contradicted", "disputed", "link_recall", "positives", "known_lost", "known_sampled", "false_links", "missed_links", "model_links", "filled"]) }}
    FROM {{ tmp("metrics") }} WHERE stage IN ('identify', 'training', 'outcome') GROUP BY subject
),
{% endif %}
observations (subject, gate, item, observed, total) AS (
    SELECT subject, 'records_fall', '*', 1 - records / NULLIF(old_records, 0), old_records FROM changes WHERE item = 'all records'
    UNION ALL SELECT subject, 'completeness_fall', item, fall, LEAST(records, old_records) FROM changes WHERE stage <> 'outcome' AND item <> 'all records'
    UNION ALL SELECT subject, 'commonest_rise', item, commonest / NULLIF(filled, 0) - old_commonest / NULLIF(old_filled, 0), LEAST(filled, old_filled) FROM changes WHERE stage = 'attributes'
    UNION ALL SELECT subject, 'invalid_values', item, invalid / NULLIF(records, 0), records FROM changes WHERE stage = 'attributes'
{% if plan.pairs %}
    UNION ALL SELECT subject, 'link_rate_fall', '*', fall, LEAST(records, old_records) FROM changes WHERE stage = 'outcome'
    UNION ALL SELECT subject, 'identifier_conflicts', '*', (contradicted + disputed) / NULLIF(claims, 0), claims FROM pairs
    UNION ALL SELECT subject, 'recall_error', '*', 1 - link_recall, positives FROM pairs
    UNION ALL SELECT subject, 'blocking_loss', '*', known_lost / NULLIF(known_sampled, 0), known_sampled FROM pairs
    UNION ALL SELECT subject, 'false_links', '*', false_links / NULLIF(filled, 0), filled FROM pairs
    UNION ALL SELECT subject, 'missed_links', '*', missed_links / NULLIF(filled - false_links + missed_links, 0), FLOOR(filled - false_links + missed_links) FROM pairs
{% else %}
    UNION ALL SELECT subject, item, '*', {{ pivoted(["observed", "total"]) }}
    FROM {{ tmp("metrics") }} WHERE stage = 'gates' GROUP BY subject, item
{% endif %}
),
limited AS (
    SELECT subject, gate, item, {{ rounded("observed", 6) }} AS observed, total,
        CASE subject{% for subject, years in loads.items() %} WHEN '{{ subject }}' THEN '{{ years }}'{% endfor %} ELSE '{{ latest_year }}' END AS loads,
{% if own_limits %}
        CASE{% for subject, gate, limit in own_limits %} WHEN subject = '{{ subject }}' AND gate = '{{ gate }}' THEN {{ db.real(limit) }}{% endfor %} ELSE
{% endif %}
        CASE gate{% for gate, limit in limits.items() %} WHEN '{{ gate }}' THEN {{ db.real(limit) }}{% endfor %} END{{ " END" if own_limits }} AS allowed
    FROM observations WHERE observed IS NOT NULL AND total > 0
)
SELECT r.run, subject, gate, item, loads, observed, total, allowed, CAST(CASE
    WHEN observed * total <= allowed * total + 3 * SQRT(allowed * (1 - allowed) * total) + 3 THEN 'passed'
{% if plan.pairs %}
    -- A model that decides few of the links cannot lose many.
    WHEN gate = 'recall_error' AND subject IN (SELECT subject FROM pairs WHERE model_links * 4 < filled) THEN 'warned'
{% endif %}
{% for pair in plan.pairs.values() if pair.thesis %}
    WHEN subject = '{{ pair.name }}' AND gate IN ('recall_error', 'blocking_loss', 'false_links', 'missed_links') THEN 'warned'
{% endfor %}
    ELSE '{{ "failed" if plan.project.gates.stop else "warned" }}' END AS {{ types.label }}) AS outcome
FROM limited CROSS JOIN {{ tmp("run") }} r
