-- What became of each given record.
SELECT n.record_id AS id, COALESCE(p.to_entity, k.entity) AS entity, o.probability,
    CASE WHEN p.record_no IS NULL THEN 'unchanged' WHEN p.from_entity = p.to_entity THEN 'kept' WHEN p.to_entity > {{ last_entity }} THEN 'new' ELSE 'linked' END AS outcome
FROM {{ own("numbers", member.name) }} n LEFT JOIN {{ own("placed") }} p ON p.record_no = n.record_no LEFT JOIN {{ own("known") }} k ON k.record_no = n.record_no
LEFT JOIN {{ own("outcome") }} o ON o.record_no = p.record_no AND o.entity = p.to_entity AND o.status = 'link'
