-- bdic_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
1.351
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.452 + 0.92 * first_name_rarity, 1.700) -- equal
    WHEN 2  THEN LEAST(-3.024 + 0.26 * first_name_rarity, 1.700) -- levenshtein:1
    WHEN 3  THEN 1.453                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-5.356 + 0.34 * first_name_rarity, -4.300), 1.700) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.256 - 0.12 * first_name_rarity, -4.300) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -0.800                            -- missing
    WHEN 1  THEN GREATEST(0.815 + 0.46 * last_name_rarity, 1.917) -- equal
    WHEN 2  THEN LEAST(-1.743 + 0.05 * last_name_rarity, -0.800) -- levenshtein:1
    WHEN 3  THEN LEAST(-0.949 + 0.04 * last_name_rarity, -0.800) -- levenshtein:2+anagram
    WHEN 4  THEN GREATEST(-3.819 + 0.07 * last_name_rarity, -2.900) -- levenshtein:2
    WHEN 5  THEN LEAST(-2.732 - 0.02 * last_name_rarity, -2.900) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.106 + 0.86 * sex_rarity, 0.641) -- equal
    WHEN 2  THEN -4.380                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-2.674 + 1.10 * birth_rarity, 6.258) -- equal
    WHEN 2  THEN LEAST(-5.235 + 0.86 * birth_rarity, 3.100) -- unordered
    WHEN 3  THEN 2.267 + 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 1.888                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-5.152 + 0.86 * birth_rarity, 3.100) -- year_month
    WHEN 6  THEN LEAST(-4.635 + 0.89 * birth_rarity, 3.100) -- year_day
    WHEN 7  THEN 1.806                         -- month_day+years_apart:2
    WHEN 8  THEN 0.661                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-8.122 + 0.86 * birth_rarity, -6.550), 3.100) -- month_day
    WHEN 10 THEN LEAST(3.815 - 0.02 * birth_rarity, 3.100) -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-8.164 + 0.85 * birth_rarity, -6.550), 3.100) -- year
    WHEN 12 THEN -8.295                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.870                               -- missing
    WHEN 1  THEN GREATEST(-0.327 + 0.94 * civil_status_rarity, 0.317) -- equal
    WHEN 2  THEN LEAST(-0.622 - 0.14 * civil_status_rarity, -0.700) -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN 0.598 - 0.01 * born_in_rarity   -- missing
    WHEN 1  THEN GREATEST(1.749 + 0.41 * born_in_rarity, 3.647) -- equal
    WHEN 2  THEN 0.000                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(-2.611 + 0.87 * born_in_rarity, 0.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-8.132 + 0.85 * born_in_rarity, -7.500), 0.800) -- prefix:2
    WHEN 5  THEN -8.001                          -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.600                              -- missing
    WHEN 1  THEN GREATEST(0.011 + 0.86 * nationality_rarity, 0.112) -- equal
    WHEN 2  THEN -0.600                              -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN LEAST(0.904 + 0.12 * postcode_rarity, 0.900) -- missing
    WHEN 1  THEN GREATEST(-3.824 + 1.12 * postcode_rarity, 5.328) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-4.108 + 0.91 * postcode_rarity, -1.500), 0.900) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.669 + 0.87 * postcode_rarity, -1.500), 0.900) -- prefix:2
    WHEN 5  THEN LEAST(-2.884 + 0.12 * postcode_rarity, -1.500) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -1.001 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND civil_status_level = 1 THEN -0.257 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND born_in_level = 1 THEN -0.442 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.017 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.541 ELSE 0 END
+ CASE WHEN birth_level = 1 AND civil_status_level = 1 THEN -0.147 ELSE 0 END
+ CASE WHEN birth_level = 1 AND born_in_level = 1 THEN -0.994 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -1.016 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND born_in_level = 1 THEN -0.441 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND postcode_level = 1 THEN -0.172 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -0.970 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.712 ELSE 0 END

