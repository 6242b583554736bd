-- sef_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.125
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.445 + 0.74 * first_name_rarity, 2.300) -- equal
    WHEN 2  THEN LEAST(0.002 + 0.08 * first_name_rarity, 2.000) -- levenshtein:1
    WHEN 3  THEN 1.925                              -- levenshtein:2+anagram
    WHEN 4  THEN -3.044 + 0.08 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -5.336 + 0.05 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -0.300                            -- missing
    WHEN 1  THEN GREATEST(-0.172 + 0.74 * last_name_rarity, 1.715) -- equal
    WHEN 2  THEN LEAST(-0.262 + 0.02 * last_name_rarity, -0.300) -- levenshtein:1
    WHEN 3  THEN -0.300                            -- levenshtein:2+anagram
    WHEN 4  THEN -2.455 + 0.02 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN -3.056 - 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.300                      -- missing
    WHEN 1  THEN GREATEST(-0.248 + 0.89 * sex_rarity, 0.355) -- equal
    WHEN 2  THEN -3.024                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-1.178 + 1.01 * birth_rarity, 6.419) -- equal
    WHEN 2  THEN LEAST(-4.192 + 0.89 * birth_rarity, 4.050) -- unordered
    WHEN 3  THEN 3.062 + 0.02 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.353 - 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.160 + 0.88 * birth_rarity, 4.050) -- year_month
    WHEN 6  THEN LEAST(-4.965 + 0.89 * birth_rarity, 4.050) -- year_day
    WHEN 7  THEN 3.489                         -- month_day+years_apart:2
    WHEN 8  THEN 1.321                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.199 + 0.89 * birth_rarity, -5.550), 4.050) -- month_day
    WHEN 10 THEN 3.361                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-6.882 + 0.89 * birth_rarity, -5.550), 4.050) -- year
    WHEN 12 THEN -7.677                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.416                               -- missing
    WHEN 1  THEN GREATEST(-0.605 + 0.92 * civil_status_rarity, -0.085) -- equal
    WHEN 2  THEN LEAST(-0.494 + 0.07 * civil_status_rarity, -0.300) -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN 0.000                               -- missing
    WHEN 1  THEN GREATEST(-0.651 + 0.92 * nationality_rarity, 2.094) -- equal
    WHEN 2  THEN -2.724 - 0.01 * nationality_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.550 + 0.01 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-2.516 + 1.01 * postcode_rarity, 5.218) -- equal
    WHEN 2  THEN -0.008                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.017 + 0.82 * postcode_rarity, -1.700), 1.500) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.240 + 0.79 * postcode_rarity, -1.700), 1.500) -- prefix:2
    WHEN 5  THEN -3.294 + 0.04 * postcode_rarity  -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND last_name_level = 1 THEN -0.300 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND birth_level = 1 THEN 0.561 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.677 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.038 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.655 ELSE 0 END
+ CASE WHEN birth_level = 1 AND civil_status_level = 1 THEN -0.096 ELSE 0 END
+ CASE WHEN birth_level = 1 AND nationality_level = 1 THEN -0.667 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.929 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND postcode_level = 1 THEN -0.119 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.977 ELSE 0 END

