-- Those that score too low to be kept, had a pass found them.
SELECT left_record, right_record FROM {{ scores }} WHERE weight < (SELECT least_weight FROM {{ tmp(pair.name, "limits") }})
