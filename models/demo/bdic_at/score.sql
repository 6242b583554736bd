-- bdic_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
1.582
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.106 + 0.89 * first_name_rarity, 1.800) -- equal
    WHEN 2  THEN LEAST(-4.086 + 0.37 * first_name_rarity, 1.800) -- levenshtein:1
    WHEN 3  THEN 1.427                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-5.357 + 0.37 * first_name_rarity, -4.350), 1.800) -- levenshtein:2
    WHEN 5  THEN -4.515 - 0.09 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.318 + 0.45 * last_name_rarity, 0.350) -- equal
    WHEN 2  THEN LEAST(-1.810 + 0.09 * last_name_rarity, 0.350) -- levenshtein:1
    WHEN 3  THEN -0.018                            -- levenshtein:2+anagram
    WHEN 4  THEN GREATEST(-3.360 + 0.07 * last_name_rarity, -2.600) -- levenshtein:2
    WHEN 5  THEN LEAST(-2.321 - 0.03 * last_name_rarity, -2.600) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.135 + 0.77 * sex_rarity, 0.350) -- equal
    WHEN 2  THEN -4.018                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-0.535 + 0.73 * birth_rarity, 4.730) -- equal
    WHEN 2  THEN LEAST(-4.497 + 0.77 * birth_rarity, 3.750) -- unordered
    WHEN 3  THEN 2.156 + 0.03 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 1.489 + 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.308 + 0.78 * birth_rarity, 3.750) -- year_month
    WHEN 6  THEN LEAST(-3.933 + 0.80 * birth_rarity, 3.750) -- year_day
    WHEN 7  THEN 1.653                         -- month_day+years_apart:2
    WHEN 8  THEN 0.608                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.276 + 0.77 * birth_rarity, -5.900), 3.750) -- month_day
    WHEN 10 THEN 3.076 - 0.03 * birth_rarity   -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.259 + 0.76 * birth_rarity, -5.900), 3.750) -- year
    WHEN 12 THEN -7.570                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.591 - 0.27 * civil_status_rarity  -- missing
    WHEN 1  THEN GREATEST(-0.758 + 0.85 * civil_status_rarity, -0.400) -- equal
    WHEN 2  THEN -0.578 - 0.14 * civil_status_rarity  -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN 0.760 - 0.10 * born_in_rarity   -- missing
    WHEN 1  THEN GREATEST(1.558 + 0.27 * born_in_rarity, 2.631) -- equal
    WHEN 2  THEN 0.000                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(-2.153 + 0.80 * born_in_rarity, 1.400) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-7.267 + 0.77 * born_in_rarity, -6.750), 1.400) -- prefix:2
    WHEN 5  THEN -7.172                          -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN 0.000                               -- missing
    WHEN 1  THEN GREATEST(-0.051 + 0.77 * nationality_rarity, 0.000) -- equal
    WHEN 2  THEN -4.947                              -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 1.113 - 0.18 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(2.289 + 0.23 * postcode_rarity, 4.011) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.728 + 0.86 * postcode_rarity, -1.150), 1.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.195 + 0.78 * postcode_rarity, -1.150), 1.800) -- prefix:2
    WHEN 5  THEN LEAST(-2.358 + 0.11 * postcode_rarity, -1.150) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.980 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -1.231 ELSE 0 END

