-- bdic_cga: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
0.593
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.476 + 1.09 * first_name_rarity, 1.800) -- equal
    WHEN 2  THEN LEAST(-2.000 + 0.19 * first_name_rarity, 1.800) -- levenshtein:1
    WHEN 3  THEN 1.236                              -- levenshtein:2+anagram
    WHEN 4  THEN -3.194 + 0.04 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -5.107 + 0.01 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(0.005 + 0.97 * last_name_rarity, 1.300) -- equal
    WHEN 2  THEN -1.634 + 0.02 * last_name_rarity  -- levenshtein:1
    WHEN 3  THEN 0.378                             -- levenshtein:2+anagram
    WHEN 4  THEN -3.174 - 0.01 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN -4.020 + 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.094 + 1.04 * sex_rarity, 0.400) -- equal
    WHEN 2  THEN -4.798                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(0.353 + 1.07 * birth_rarity, 6.500) -- equal
    WHEN 2  THEN LEAST(-5.744 + 1.04 * birth_rarity, 6.500) -- unordered
    WHEN 3  THEN 2.303 - 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.543                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(GREATEST(-6.306 + 1.04 * birth_rarity, -6.200), 6.500) -- year_month
    WHEN 6  THEN LEAST(GREATEST(-6.352 + 1.04 * birth_rarity, -6.200), 6.500) -- year_day
    WHEN 7  THEN 4.081                         -- month_day+years_apart:2
    WHEN 8  THEN -0.022                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-8.634 + 1.04 * birth_rarity, -6.200), 6.500) -- month_day
    WHEN 10 THEN 3.482                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.978 + 1.01 * birth_rarity, -6.200), 6.500) -- year
    WHEN 12 THEN -8.495                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.109 - 0.12 * civil_status_rarity  -- missing
    WHEN 1  THEN GREATEST(-0.255 + 1.04 * civil_status_rarity, 0.200) -- equal
    WHEN 2  THEN -1.881 + 0.01 * civil_status_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.097 - 0.28 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-0.625 + 1.04 * postcode_rarity, 6.500) -- equal
    WHEN 2  THEN -0.059                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.670 + 1.03 * postcode_rarity, -1.550), 6.500) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.209 + 1.04 * postcode_rarity, -1.550), 6.500) -- prefix:2
    WHEN 5  THEN -3.144 + 0.01 * postcode_rarity  -- differs
  END

