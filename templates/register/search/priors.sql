-- The prior odds of two kinds start at one in all entities.
SELECT DISTINCT one_kind, other_kind, -(SELECT singling_out FROM {{ own("limits") }}) AS odds FROM {{ own("cells") }}
