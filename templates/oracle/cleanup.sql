{% from "dialects/oracle/ownership.sql" import drop_ours, owned %}
{% set doomed %}{% if durable %}1 = 1{% else %}INSTR(name, '{{ kept("sqlmpi_") }}') <> 1{% endif %}{% endset %}
-- Drop what was published{{ ", and the durable tables" if durable }}.
BEGIN
    {{ drop_ours(doomed) | indent }}
    DELETE FROM {{ owned }} WHERE {{ doomed }};
    COMMIT;
END;
