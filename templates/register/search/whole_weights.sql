-- The weight of each two entities as wholes.
SELECT left_label, right_label, weight FROM {{ scores }}
