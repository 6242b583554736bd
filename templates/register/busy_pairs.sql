{% import "register/store.sql" as store %}
SELECT pair_no FROM {{ store.t("busy") }}
