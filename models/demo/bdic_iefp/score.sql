-- bdic_iefp: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.919
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.746 + 0.98 * first_name_rarity, 2.000) -- equal
    WHEN 2  THEN -0.718 + 0.03 * first_name_rarity  -- levenshtein:1
    WHEN 3  THEN 0.659                              -- levenshtein:2+anagram
    WHEN 4  THEN -4.921                             -- levenshtein:2
    WHEN 5  THEN LEAST(-4.319 - 0.32 * first_name_rarity, -5.100) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.848 + 1.05 * last_name_rarity, 0.800) -- equal
    WHEN 2  THEN -2.188 + 0.01 * last_name_rarity  -- levenshtein:1
    WHEN 3  THEN -0.163                            -- levenshtein:2+anagram
    WHEN 4  THEN -4.200                            -- levenshtein:2
    WHEN 5  THEN LEAST(-3.834 + 0.02 * last_name_rarity, -4.200) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(-0.099 + 0.97 * sex_rarity, 0.300) -- equal
    WHEN 2  THEN -4.226                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(0.303 + 1.00 * birth_rarity, 6.300) -- equal
    WHEN 2  THEN LEAST(GREATEST(-4.857 + 0.98 * birth_rarity, -4.050), 6.300) -- unordered
    WHEN 3  THEN 1.535                         -- year+levenshtein:1
    WHEN 4  THEN 1.972                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(GREATEST(-4.950 + 0.97 * birth_rarity, -4.050), 6.300) -- year_month
    WHEN 6  THEN LEAST(GREATEST(-7.050 + 1.00 * birth_rarity, -4.050), 6.300) -- year_day
    WHEN 7  THEN 3.910                         -- month_day+years_apart:2
    WHEN 8  THEN -0.499                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.504 + 0.97 * birth_rarity, -4.050), 6.300) -- month_day
    WHEN 10 THEN 2.222                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.765 + 0.98 * birth_rarity, -4.050), 6.300) -- year
    WHEN 12 THEN -7.591                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN 0.000                                -- missing
    WHEN 1  THEN GREATEST(-0.024 + 0.97 * civil_status_rarity, 0.350) -- equal
    WHEN 2  THEN -1.920 + 0.06 * civil_status_rarity  -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.100                              -- missing
    WHEN 1  THEN GREATEST(-0.122 + 0.97 * nationality_rarity, -0.100) -- equal
    WHEN 2  THEN -4.608                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN 0.000                            -- missing
    WHEN 1  THEN GREATEST(-0.769 + 0.93 * lives_in_rarity, 2.100) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-3.212 + 0.97 * lives_in_rarity, -2.500), 2.100) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-5.005 + 0.97 * lives_in_rarity, -2.500), 2.100) -- prefix:2
    WHEN 5  THEN LEAST(-2.102 - 0.07 * lives_in_rarity, -2.500) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN -0.284 + 0.01 * postcode_rarity  -- missing
    WHEN 1  THEN GREATEST(-1.596 + 1.02 * postcode_rarity, 4.850) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.514 + 0.99 * postcode_rarity, -0.900), 4.850) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.088 + 0.97 * postcode_rarity, -0.900), 4.850) -- prefix:2
    WHEN 5  THEN -1.464 - 0.02 * postcode_rarity  -- differs
  END

