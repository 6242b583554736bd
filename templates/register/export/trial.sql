-- Each record of the year, with the entity that this build would give it.
SELECT k.source_name, k.record_id, h.entity FROM {{ stored("keys") }} k JOIN {{ history }} h ON h.record_no = k.record_no WHERE h.present = 1
