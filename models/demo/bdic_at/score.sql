-- bdic_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
1.337
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.267 + 0.91 * first_name_rarity, 1.913) -- equal
    WHEN 2  THEN LEAST(-3.148 + 0.27 * first_name_rarity, 1.650) -- levenshtein:1
    WHEN 3  THEN 1.455                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-5.506 + 0.35 * first_name_rarity, -4.400), 1.650) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.315 - 0.12 * first_name_rarity, -4.400) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -0.800                            -- missing
    WHEN 1  THEN GREATEST(0.851 + 0.47 * last_name_rarity, 1.986) -- equal
    WHEN 2  THEN LEAST(-2.185 + 0.09 * last_name_rarity, -0.800) -- levenshtein:1
    WHEN 3  THEN LEAST(-0.741 + 0.02 * last_name_rarity, -0.800) -- levenshtein:2+anagram
    WHEN 4  THEN GREATEST(-3.744 + 0.06 * last_name_rarity, -3.000) -- levenshtein:2
    WHEN 5  THEN LEAST(-2.787 - 0.02 * last_name_rarity, -3.000) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.100                      -- missing
    WHEN 1  THEN GREATEST(0.130 + 0.86 * sex_rarity, 0.702) -- equal
    WHEN 2  THEN -4.415                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-2.645 + 1.10 * birth_rarity, 6.263) -- equal
    WHEN 2  THEN LEAST(-5.212 + 0.86 * birth_rarity, 3.100) -- unordered
    WHEN 3  THEN 2.295 + 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 1.722                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-5.050 + 0.86 * birth_rarity, 3.100) -- year_month
    WHEN 6  THEN LEAST(-4.626 + 0.89 * birth_rarity, 3.100) -- year_day
    WHEN 7  THEN 1.798                         -- month_day+years_apart:2
    WHEN 8  THEN 0.611                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-8.138 + 0.86 * birth_rarity, -6.550), 3.100) -- month_day
    WHEN 10 THEN LEAST(3.882 - 0.02 * birth_rarity, 3.100) -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-8.221 + 0.86 * birth_rarity, -6.550), 3.100) -- year
    WHEN 12 THEN -8.291                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.856                               -- missing
    WHEN 1  THEN GREATEST(-0.356 + 0.93 * civil_status_rarity, 0.214) -- equal
    WHEN 2  THEN LEAST(-0.682 - 0.11 * civil_status_rarity, -0.750) -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN 0.624                           -- missing
    WHEN 1  THEN GREATEST(1.696 + 0.42 * born_in_rarity, 3.659) -- equal
    WHEN 2  THEN 0.000                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(-2.621 + 0.87 * born_in_rarity, 0.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-8.172 + 0.86 * born_in_rarity, -7.550), 0.800) -- prefix:2
    WHEN 5  THEN -8.029                          -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.600                              -- missing
    WHEN 1  THEN GREATEST(0.013 + 0.86 * nationality_rarity, 0.118) -- equal
    WHEN 2  THEN -0.600                              -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN LEAST(0.900 + 0.13 * postcode_rarity, 0.900) -- missing
    WHEN 1  THEN GREATEST(-3.811 + 1.12 * postcode_rarity, 5.347) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-4.168 + 0.92 * postcode_rarity, -1.500), 0.900) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.678 + 0.86 * postcode_rarity, -1.500), 0.900) -- prefix:2
    WHEN 5  THEN LEAST(-2.916 + 0.13 * postcode_rarity, -1.500) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND sex_level = 1 THEN -0.263 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -1.021 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND civil_status_level = 1 THEN -0.260 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND born_in_level = 1 THEN -0.477 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.028 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.539 ELSE 0 END
+ CASE WHEN birth_level = 1 AND civil_status_level = 1 THEN -0.125 ELSE 0 END
+ CASE WHEN birth_level = 1 AND born_in_level = 1 THEN -0.990 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -1.027 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND born_in_level = 1 THEN -0.418 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND postcode_level = 1 THEN -0.161 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -0.974 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.718 ELSE 0 END

