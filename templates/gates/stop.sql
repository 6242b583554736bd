-- A failed gate stops the run here. The message is of the earliest stage that failed.
WITH failures AS (
    SELECT g.*, COUNT(*) OVER () AS failed, ROW_NUMBER() OVER (ORDER BY INSTR({% for some in gates | batch(5) %}{{ " || " if not loop.first }}'{{ some | join(" ") }} '{% endfor %}, gate), observed DESC, subject, item) AS place FROM {{ kept("sqlmpi_gates") }} g WHERE run = (SELECT run FROM {{ tmp("run") }}) AND outcome = 'failed'
)
SELECT 'Gate ' || gate || ' failed for ' || subject || REPLACE(', ' || item, ', *', '') || ': '
    || {{ db.text("ROUND(observed * 100, 1)") }} || '% ' || REPLACE(CASE gate
{% for name, gate in gates.items() %}
    WHEN '{{ name }}' THEN {{ gate.what | literal }} || '#{{ (gate.advice | literal)[1:] }}
{% endfor %}
    END, '#', ', and the limit is ' || {{ db.text("ROUND(allowed * 100, 3)") }} || '%. ')
    || CASE WHEN failed > 1 THEN ' In all, ' || {{ db.text("failed") }} || ' checks failed.' ELSE '' END
    || ' Nothing was published; see `sqlmpi report`. If the data is right, `sqlmpi approve ' || subject || ' --run '
    || {{ db.text("run") }} || ' --gate ' || gate || ' --reason TEXT` and run again, or add `--approve ' || subject || ':'
    || gate || ' --reason TEXT` to the command.' AS message FROM failures WHERE place = 1
