-- bdic_iiss: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
1.411
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(2.027 + 0.47 * first_name_rarity, 2.050) -- equal
    WHEN 2  THEN LEAST(GREATEST(-5.839 + 0.50 * first_name_rarity, -3.500), 2.050) -- levenshtein:1
    WHEN 3  THEN 0.929                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-7.191 + 0.58 * first_name_rarity, -3.500), 2.050) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.685 + 0.18 * first_name_rarity, -3.500) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.536 + 0.55 * last_name_rarity, 0.600) -- equal
    WHEN 2  THEN LEAST(-1.782 + 0.15 * last_name_rarity, 0.600) -- levenshtein:1
    WHEN 3  THEN LEAST(-1.115 + 0.16 * last_name_rarity, 0.600) -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-3.892 + 0.39 * last_name_rarity, -2.300), 0.600) -- levenshtein:2
    WHEN 5  THEN LEAST(-2.332 + 0.01 * last_name_rarity, -2.300) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.308 + 0.70 * sex_rarity, 0.400) -- equal
    WHEN 2  THEN -3.043                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-1.195 + 0.83 * birth_rarity, 5.146) -- equal
    WHEN 2  THEN LEAST(-2.718 + 0.67 * birth_rarity, 4.050) -- unordered
    WHEN 3  THEN 1.801 + 0.08 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 1.511                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-2.276 + 0.67 * birth_rarity, 4.050) -- year_month
    WHEN 6  THEN LEAST(-3.219 + 0.68 * birth_rarity, 4.050) -- year_day
    WHEN 7  THEN 3.221                         -- month_day+years_apart:2
    WHEN 8  THEN 0.124 - 0.01 * birth_rarity   -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-6.816 + 0.70 * birth_rarity, -5.850), 4.050) -- month_day
    WHEN 10 THEN 2.418                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.068 + 0.70 * birth_rarity, -5.850), 4.050) -- year
    WHEN 12 THEN -7.274 - 0.01 * birth_rarity  -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.664 - 0.25 * civil_status_rarity  -- missing
    WHEN 1  THEN GREATEST(-0.626 + 0.55 * civil_status_rarity, -0.250) -- equal
    WHEN 2  THEN LEAST(-0.181 - 0.23 * civil_status_rarity, -0.250) -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN 0.536 - 0.15 * born_in_rarity   -- missing
    WHEN 1  THEN GREATEST(0.515 + 0.44 * born_in_rarity, 2.589) -- equal
    WHEN 2  THEN -0.047                          -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(-1.411 + 0.69 * born_in_rarity, 1.300) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-6.789 + 0.70 * born_in_rarity, -4.750), 1.300) -- prefix:2
    WHEN 5  THEN -6.646                          -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.100                              -- missing
    WHEN 1  THEN GREATEST(-0.139 + 0.70 * nationality_rarity, -0.100) -- equal
    WHEN 2  THEN -4.641                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN 0.379 - 0.21 * lives_in_rarity   -- missing
    WHEN 1  THEN GREATEST(1.769 + 0.04 * lives_in_rarity, 1.896) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-2.086 + 0.63 * lives_in_rarity, -2.000), 0.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.817 + 0.70 * lives_in_rarity, -2.000), 0.800) -- prefix:2
    WHEN 5  THEN LEAST(-1.849 - 0.02 * lives_in_rarity, -2.000) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.649 - 0.05 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(0.836 + 0.26 * postcode_rarity, 3.089) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-1.531 + 0.62 * postcode_rarity, 0.000), 1.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.124 + 0.60 * postcode_rarity, 0.000), 1.800) -- prefix:2
    WHEN 5  THEN LEAST(-0.721 + 0.07 * postcode_rarity, 0.000) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -1.096 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -1.289 ELSE 0 END

