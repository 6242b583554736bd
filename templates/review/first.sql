-- The most doubtful of them.
SELECT left_id, right_id FROM {{ doubtful }} WHERE place <= {{ last }}
