{% from "register/_sources.sql" import holds %}
-- The new links that would join records of {{ pair.name }}.
SELECT o.left_record, o.right_record, o.logit, o.probability, o.status FROM {{ own("outcome") }} o
JOIN {{ own("members") }} l ON l.record_key = o.left_record JOIN {{ own("members") }} r ON r.record_key = o.right_record
WHERE status = 'link' AND ({{ holds("l.sources", left.bit) }} AND {{ holds("r.sources", right.bit) }} OR {{ holds("l.sources", right.bit) }} AND {{ holds("r.sources", left.bit) }})
    AND NOT EXISTS (SELECT 1 FROM {{ own(pair.name, "links") }} p WHERE p.left_record = o.left_record AND p.right_record = o.right_record)
