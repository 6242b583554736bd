-- The others need no search.
id NOT IN (SELECT id FROM {{ own("arrivals") }} WHERE stays = 0)
