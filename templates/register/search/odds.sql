-- The logit of each two entities. One that an identifier or last year vouches for keeps its weight, up to {{ vouched }}.
-- For weighing rivals, an entity counts as one record for each role that it seeks. Duplicates are no rivals.
SELECT left_label, right_label, left_record, right_record, e.weight,
    CAST(GREATEST(e.weight + p.odds, CASE vouched WHEN 1 THEN LEAST(plain_weight, {{ vouched }}) ELSE -99000 END) AS {{ types.int }}) AS logit,
    CASE WHEN copies = 1 OR right_role = 99 THEN -(left_record * CAST(2147483648 AS {{ types.big }}) + right_record) - 1000000000000000000 ELSE 100 * left_label + right_role END AS left_seat,
    CASE WHEN copies = 1 OR left_role = 99 THEN -(left_record * CAST(2147483648 AS {{ types.big }}) + right_record) - 1000000000000000000 ELSE 100 * right_label + left_role END AS right_seat
FROM {{ own("evidence") }} e JOIN {{ priors }} p ON p.one_kind = e.one_kind AND p.other_kind = e.other_kind
