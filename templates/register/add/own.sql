-- A changed record is compared with its own entity, however far it now is from it.
SELECT id, record_no, NULL FROM {{ own("arrivals") }} WHERE stays = 0 AND from_entity IS NOT NULL
