-- A failed gate stops the run here. The message is of the earliest stage that failed.
WITH failures AS (
    SELECT g.*, COUNT(*) OVER () AS failed, ROW_NUMBER() OVER (ORDER BY CASE gate{% for name in gates %} WHEN '{{ name }}' THEN {{ loop.index }}{% endfor %} END, observed DESC, subject, item) AS place
    FROM {{ kept("sqlmpi_gates") }} g WHERE run = (SELECT run FROM {{ tmp("run") }}) AND outcome = 'failed'
)
SELECT 'Gate ' || gate || ' failed for ' || subject || REPLACE(', ' || item, ', *', '') || ': '
    || {{ db.text("ROUND(observed * 100, 1)") }} || '% ' || REPLACE(CASE gate
{% for name, gate in gates.items() %}
    WHEN '{{ name }}' THEN {{ [gate.what, gate.advice] | join("#") | literal }}
{% endfor %}
    END, '#', ', and the limit is ' || {{ db.text("ROUND(allowed * 100, 3)") }} || '%. ')
    || CASE WHEN failed > 1 THEN ' In all, ' || {{ db.text("failed") }} || ' checks failed.' ELSE '' END
    || ' Nothing was published; see `sqlmpi report`. If the data is right, `sqlmpi approve ' || subject || ' --run '
    || {{ db.text("run") }} || ' --gate ' || gate || ' --reason TEXT` and run again, or add `--approve ' || subject || ':'
    || gate || ' --reason TEXT` to the command.' AS message
FROM failures WHERE place = 1
