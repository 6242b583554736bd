-- sef_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.154
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.219 + 0.75 * first_name_rarity, 2.314) -- equal
    WHEN 2  THEN LEAST(0.099 + 0.08 * first_name_rarity, 1.900) -- levenshtein:1
    WHEN 3  THEN 1.900                              -- levenshtein:2+anagram
    WHEN 4  THEN -2.620 + 0.05 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -5.394 + 0.05 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -0.300                            -- missing
    WHEN 1  THEN GREATEST(0.027 + 0.68 * last_name_rarity, 1.736) -- equal
    WHEN 2  THEN LEAST(-0.146 + 0.01 * last_name_rarity, -0.300) -- levenshtein:1
    WHEN 3  THEN -0.300                            -- levenshtein:2+anagram
    WHEN 4  THEN -2.378 + 0.02 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN -3.027 - 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.300                      -- missing
    WHEN 1  THEN GREATEST(-0.280 + 0.89 * sex_rarity, 0.367) -- equal
    WHEN 2  THEN -2.977                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-1.149 + 1.01 * birth_rarity, 6.387) -- equal
    WHEN 2  THEN LEAST(-4.213 + 0.89 * birth_rarity, 4.100) -- unordered
    WHEN 3  THEN 2.849 + 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.364 - 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.127 + 0.88 * birth_rarity, 4.100) -- year_month
    WHEN 6  THEN LEAST(-4.962 + 0.89 * birth_rarity, 4.100) -- year_day
    WHEN 7  THEN 3.478                         -- month_day+years_apart:2
    WHEN 8  THEN 1.316                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.195 + 0.89 * birth_rarity, -5.500), 4.100) -- month_day
    WHEN 10 THEN 3.448                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-6.852 + 0.89 * birth_rarity, -5.500), 4.100) -- year
    WHEN 12 THEN -7.639                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.385                               -- missing
    WHEN 1  THEN GREATEST(-0.708 + 0.93 * civil_status_rarity, -0.111) -- equal
    WHEN 2  THEN LEAST(-0.403 + 0.06 * civil_status_rarity, -0.200) -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN 0.000                               -- missing
    WHEN 1  THEN GREATEST(-0.435 + 0.91 * nationality_rarity, 2.244) -- equal
    WHEN 2  THEN -2.873 - 0.02 * nationality_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.525 + 0.01 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-2.490 + 1.00 * postcode_rarity, 5.193) -- equal
    WHEN 2  THEN -0.008                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.987 + 0.81 * postcode_rarity, -1.700), 1.500) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.175 + 0.78 * postcode_rarity, -1.700), 1.500) -- prefix:2
    WHEN 5  THEN -3.248 + 0.04 * postcode_rarity  -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND last_name_level = 1 THEN -0.414 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND birth_level = 1 THEN 0.613 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND postcode_level = 1 THEN 0.323 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.635 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -0.987 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.667 ELSE 0 END
+ CASE WHEN birth_level = 1 AND nationality_level = 1 THEN -0.723 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.929 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND postcode_level = 1 THEN -0.089 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -1.021 ELSE 0 END

