-- The verdicts that the register has let lapse, as an id was reissued.
SELECT verdict_id FROM {{ kept("sqlmpi_register_heeded") }} WHERE lapsed = 1
