{% from "register/_spelt.sql" import records %}
-- Every record of every year, as it was spelt and by its codes.
{{ records(register, stored("history"), stored("keys"), stored("versions"), stored("spellings"), stored("values")) }}
