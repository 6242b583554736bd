{% from "register/show/_numbers.sql" import numbers %}
-- The links that were weighed and not made, and that start at some records.
SELECT load_year, left_no, right_no, method, reason, probability FROM {{ stored("aside") }} JOIN {{ numbers(records_of) }} n ON n.record_no = left_no
ORDER BY load_year DESC, probability DESC NULLS LAST, left_no, right_no
