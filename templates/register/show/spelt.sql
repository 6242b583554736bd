{% from "register/_spelt.sql" import records %}
-- Their records in every year, as they were spelt.
{{ records(register, own("history"), own("keys"), own("versions"), own("spellings"), own("values")) }}
