-- sef_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.092
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(1.058 + 0.68 * first_name_rarity, 2.350) -- equal
    WHEN 2  THEN 0.067 + 0.07 * first_name_rarity   -- levenshtein:1
    WHEN 3  THEN 1.848                              -- levenshtein:2+anagram
    WHEN 4  THEN -2.670 + 0.06 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -5.386 - 0.01 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.194 + 0.76 * last_name_rarity, 1.686) -- equal
    WHEN 2  THEN LEAST(-0.296 + 0.02 * last_name_rarity, 0.100) -- levenshtein:1
    WHEN 3  THEN 0.100                             -- levenshtein:2+anagram
    WHEN 4  THEN -2.323 + 0.02 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN -2.789 - 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(-0.297 + 0.86 * sex_rarity, 0.150) -- equal
    WHEN 2  THEN -2.879                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-1.496 + 0.95 * birth_rarity, 4.950) -- equal
    WHEN 2  THEN LEAST(-4.119 + 0.86 * birth_rarity, 4.950) -- unordered
    WHEN 3  THEN 3.449 + 0.03 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.226 - 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.079 + 0.85 * birth_rarity, 4.950) -- year_month
    WHEN 6  THEN LEAST(-4.803 + 0.86 * birth_rarity, 4.950) -- year_day
    WHEN 7  THEN 3.339                         -- month_day+years_apart:2
    WHEN 8  THEN 1.266                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-6.914 + 0.86 * birth_rarity, -5.350), 4.950) -- month_day
    WHEN 10 THEN 3.328                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-6.600 + 0.86 * birth_rarity, -5.350), 4.950) -- year
    WHEN 12 THEN -7.460                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.316 - 0.24 * civil_status_rarity  -- missing
    WHEN 1  THEN GREATEST(-0.455 + 0.85 * civil_status_rarity, -0.100) -- equal
    WHEN 2  THEN LEAST(-0.735 + 0.30 * civil_status_rarity, -0.100) -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN 0.000                               -- missing
    WHEN 1  THEN GREATEST(-1.174 + 0.88 * nationality_rarity, 0.800) -- equal
    WHEN 2  THEN -1.676 - 1.48 * nationality_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.634 - 0.16 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-1.127 + 0.69 * postcode_rarity, 3.886) -- equal
    WHEN 2  THEN -0.007                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.198 + 0.81 * postcode_rarity, -0.614), 3.886) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.218 + 0.76 * postcode_rarity, -2.200), 2.300) -- prefix:2
    WHEN 5  THEN LEAST(-3.142 + 0.04 * postcode_rarity, -2.200) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND postcode_level BETWEEN 1 AND 3 THEN -1.586 ELSE 0 END

