{% from "monitor/_figures.sql" import pivoted %}
-- Every gate's figure: a share of `total` cases. It fails if it passes its limit by three standard deviations and three
-- cases. The previous load is that of the latest year up to this one, and then the latest run, that no gate stopped.
WITH sizes AS (
    SELECT run, subject, stage, item, {{ pivoted(["load_year", "records", "filled", "commonest", "invalid"]) }}
    FROM (SELECT 0 AS run, m.* FROM {{ tmp("metrics") }} m UNION ALL SELECT * FROM {{ kept("sqlmpi_metrics") }}) every_run
    WHERE stage IN ('load', 'attributes', 'outcome') AND run NOT IN (SELECT run FROM {{ kept("sqlmpi_gates") }} WHERE outcome = 'failed') GROUP BY run, subject, stage, item
),
beside_earlier AS (
    SELECT n.*, p.records AS old_records, p.filled AS old_filled, p.commonest AS old_commonest,
        p.filled / NULLIF(p.records, 0) - n.filled / NULLIF(n.records, 0) AS fall, LEAST(n.records, p.records) AS fewer,
        ROW_NUMBER() OVER (PARTITION BY n.subject, n.stage, n.item ORDER BY p.load_year DESC, p.run DESC) AS place
    FROM sizes n LEFT JOIN sizes p ON p.run > 0 AND p.subject = n.subject AND p.stage = n.stage AND p.item = n.item AND p.load_year <= n.load_year WHERE n.run = 0
),
changes AS (SELECT * FROM beside_earlier WHERE place = 1),
observations (subject, gate, item, observed, total) AS (
    SELECT subject, 'records_fall', '*', 1 - records / NULLIF(old_records, 0), old_records FROM changes WHERE item = 'all records'
    UNION ALL SELECT subject, 'completeness_fall', item, fall, fewer FROM changes WHERE stage <> 'outcome' AND item <> 'all records'
    UNION ALL SELECT subject, 'commonest_rise', item, commonest / NULLIF(filled, 0) - old_commonest / NULLIF(old_filled, 0), LEAST(filled, old_filled) FROM changes
    UNION ALL SELECT subject, 'invalid_values', item, invalid / NULLIF(records, 0), records FROM changes
{% for name, pair in plan.pairs.items() %}
{% set errors = tmp(name, "errors") %}
{% if loop.first %}
    UNION ALL SELECT subject, 'link_rate_fall', '*', fall, fewer FROM changes WHERE stage = 'outcome'
{% endif %}
    UNION ALL SELECT '{{ name }}', 'identifier_conflicts', '*', set_aside / NULLIF(sharing, 0), sharing FROM {{ errors }}
    UNION ALL SELECT '{{ name }}', 'blocking_loss', '*', known_lost / known_sampled, known_sampled FROM {{ errors }}
    UNION ALL SELECT '{{ name }}', 'false_links', '*', false_links / NULLIF(links, 0), links FROM {{ errors }}
    UNION ALL SELECT '{{ name }}', 'missed_links', '*', missed_links / NULLIF(true_links, 0), FLOOR(true_links) FROM {{ errors }}
{% if "link" in models[name].training %}
    UNION ALL SELECT '{{ name }}', 'recall_error', '*', 1 - {{ db.real(models[name].training.link.recall | float) }}, {{ models[name].training.positives | int }} FROM {{ db.one_row }}
{% endif %}
{% else %}
    UNION ALL SELECT subject, item, '*', {{ pivoted(["observed", "total"]) }}
    FROM {{ tmp("metrics") }} WHERE stage = 'gates' GROUP BY subject, item
{% endfor %}
),
limited AS (SELECT subject, gate, item, FLOOR(observed * 1000000 + 0.5) / 1000000 AS observed, total,
{% if own_limits %}
        CASE{% for subject, gate, limit in own_limits %} WHEN subject = '{{ subject }}' AND gate = '{{ gate }}' THEN {{ db.real(limit) }}{% endfor %} ELSE
{% endif %}
        CASE gate{% for gate, limit in limits.items() %} WHEN '{{ gate }}' THEN {{ db.real(limit) }}{% endfor %} END{{ " END" if own_limits }} AS allowed
    FROM observations WHERE observed IS NOT NULL AND total > 0)
SELECT run, l.*, {% if loads %}CASE subject{% for subject, years in loads.items() %} WHEN '{{ subject }}' THEN '{{ years }}'{% endfor %} ELSE '{{ latest_year }}' END{% else %}'{{ latest_year }}'{% endif %} AS loads, CAST(CASE
    WHEN observed * total <= allowed * total + 3 * SQRT(allowed * (1 - allowed) * total) + 3 THEN 'passed'
{% for name, pair in plan.pairs.items() %}
{% if pair.thesis %}
    WHEN subject = '{{ name }}' AND gate IN ('recall_error', 'blocking_loss', 'false_links', 'missed_links') THEN 'warned'
{% elif "link" in models[name].training %}
    -- A model that decides few of the links cannot lose many.
    WHEN gate = 'recall_error' AND subject IN (SELECT '{{ name }}' FROM {{ tmp(name, "errors") }} WHERE model_links * 4 < links) THEN 'warned'
{% endif %}
{% endfor %}
    ELSE '{{ "failed" if plan.project.gates.stop else "warned" }}' END AS {{ types.label }}) AS outcome FROM limited l CROSS JOIN {{ tmp("run") }}
