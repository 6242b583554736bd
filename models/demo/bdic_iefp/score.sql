-- bdic_iefp: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-1.017
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.720 + 0.98 * first_name_rarity, 2.000) -- equal
    WHEN 2  THEN -0.690 + 0.03 * first_name_rarity  -- levenshtein:1
    WHEN 3  THEN 0.658                              -- levenshtein:2+anagram
    WHEN 4  THEN -4.914                             -- levenshtein:2
    WHEN 5  THEN LEAST(-4.382 - 0.31 * first_name_rarity, -5.100) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.804 + 1.03 * last_name_rarity, 0.800) -- equal
    WHEN 2  THEN -2.201 + 0.01 * last_name_rarity  -- levenshtein:1
    WHEN 3  THEN -0.162                            -- levenshtein:2+anagram
    WHEN 4  THEN -3.900                            -- levenshtein:2
    WHEN 5  THEN LEAST(-3.818 + 0.02 * last_name_rarity, -3.900) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(-0.113 + 0.97 * sex_rarity, 0.300) -- equal
    WHEN 2  THEN -4.220                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(0.432 + 0.99 * birth_rarity, 6.350) -- equal
    WHEN 2  THEN LEAST(GREATEST(-4.852 + 0.98 * birth_rarity, -4.050), 6.350) -- unordered
    WHEN 3  THEN 1.501                         -- year+levenshtein:1
    WHEN 4  THEN 2.038                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(GREATEST(-4.968 + 0.97 * birth_rarity, -4.050), 6.350) -- year_month
    WHEN 6  THEN LEAST(GREATEST(-7.105 + 1.00 * birth_rarity, -4.050), 6.350) -- year_day
    WHEN 7  THEN 3.890                         -- month_day+years_apart:2
    WHEN 8  THEN -0.498                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.502 + 0.97 * birth_rarity, -4.050), 6.350) -- month_day
    WHEN 10 THEN 2.205                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.815 + 0.97 * birth_rarity, -4.050), 6.350) -- year
    WHEN 12 THEN -7.570                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN 0.000                                -- missing
    WHEN 1  THEN GREATEST(-0.053 + 0.97 * civil_status_rarity, 0.300) -- equal
    WHEN 2  THEN -1.833 - 0.01 * civil_status_rarity  -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.100                              -- missing
    WHEN 1  THEN GREATEST(-0.134 + 0.97 * nationality_rarity, -0.100) -- equal
    WHEN 2  THEN -0.100                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN 0.000                            -- missing
    WHEN 1  THEN GREATEST(-0.759 + 0.93 * lives_in_rarity, 2.050) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-3.222 + 0.97 * lives_in_rarity, -2.500), 2.050) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-5.000 + 0.97 * lives_in_rarity, -2.500), 2.050) -- prefix:2
    WHEN 5  THEN LEAST(-2.054 - 0.08 * lives_in_rarity, -2.500) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN -0.362 + 0.01 * postcode_rarity  -- missing
    WHEN 1  THEN GREATEST(-1.668 + 1.02 * postcode_rarity, 4.750) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.450 + 0.98 * postcode_rarity, -0.850), 4.750) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.086 + 0.97 * postcode_rarity, -0.850), 4.750) -- prefix:2
    WHEN 5  THEN -1.250 - 0.03 * postcode_rarity  -- differs
  END

