-- bdic_cga: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
0.670
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.403 + 1.08 * first_name_rarity, 1.800) -- equal
    WHEN 2  THEN LEAST(-1.918 + 0.18 * first_name_rarity, 1.800) -- levenshtein:1
    WHEN 3  THEN 1.239                              -- levenshtein:2+anagram
    WHEN 4  THEN -3.084 + 0.03 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -5.074                             -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.091 + 1.00 * last_name_rarity, 1.300) -- equal
    WHEN 2  THEN -1.629 + 0.02 * last_name_rarity  -- levenshtein:1
    WHEN 3  THEN 0.378                             -- levenshtein:2+anagram
    WHEN 4  THEN -3.180 - 0.01 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN -4.028 + 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.102 + 1.04 * sex_rarity, 0.400) -- equal
    WHEN 2  THEN -4.794                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(0.312 + 1.07 * birth_rarity, 6.500) -- equal
    WHEN 2  THEN LEAST(-5.748 + 1.04 * birth_rarity, 6.500) -- unordered
    WHEN 3  THEN 2.380 - 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.470                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(GREATEST(-6.311 + 1.04 * birth_rarity, -6.200), 6.500) -- year_month
    WHEN 6  THEN LEAST(GREATEST(-6.338 + 1.04 * birth_rarity, -6.200), 6.500) -- year_day
    WHEN 7  THEN 4.079                         -- month_day+years_apart:2
    WHEN 8  THEN -0.016                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-8.552 + 1.04 * birth_rarity, -6.200), 6.500) -- month_day
    WHEN 10 THEN 3.442                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.988 + 1.01 * birth_rarity, -6.200), 6.500) -- year
    WHEN 12 THEN -8.492                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN 0.013                                -- missing
    WHEN 1  THEN GREATEST(-0.353 + 1.05 * civil_status_rarity, 0.200) -- equal
    WHEN 2  THEN -2.002 + 0.04 * civil_status_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.008 - 0.25 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-0.632 + 1.04 * postcode_rarity, 6.500) -- equal
    WHEN 2  THEN -0.059                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.657 + 1.03 * postcode_rarity, -1.550), 6.500) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.212 + 1.04 * postcode_rarity, -1.550), 6.500) -- prefix:2
    WHEN 5  THEN -3.149 + 0.02 * postcode_rarity  -- differs
  END

