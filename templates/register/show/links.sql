{% from "register/show/_numbers.sql" import numbers %}
-- The links that start at some records, the latest first.
SELECT load_year, left_no, right_no, method, probability FROM {{ stored("links") }} JOIN {{ numbers(records_of) }} n ON n.record_no = left_no
ORDER BY load_year DESC, probability DESC NULLS FIRST, method, left_no, right_no
