-- bdic_cga: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
0.702
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.417 + 1.08 * first_name_rarity, 1.800) -- equal
    WHEN 2  THEN LEAST(-1.710 + 0.16 * first_name_rarity, 1.800) -- levenshtein:1
    WHEN 3  THEN 1.240                              -- levenshtein:2+anagram
    WHEN 4  THEN -3.084 + 0.03 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -5.086                             -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.138 + 1.02 * last_name_rarity, 1.300) -- equal
    WHEN 2  THEN -1.630 + 0.02 * last_name_rarity  -- levenshtein:1
    WHEN 3  THEN 0.380                             -- levenshtein:2+anagram
    WHEN 4  THEN -3.283                            -- levenshtein:2
    WHEN 5  THEN -4.012 + 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.109 + 1.04 * sex_rarity, 0.400) -- equal
    WHEN 2  THEN -4.798                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(0.287 + 1.07 * birth_rarity, 6.450) -- equal
    WHEN 2  THEN LEAST(-5.748 + 1.04 * birth_rarity, 6.450) -- unordered
    WHEN 3  THEN 2.424 - 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.465                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(GREATEST(-6.344 + 1.04 * birth_rarity, -6.200), 6.450) -- year_month
    WHEN 6  THEN LEAST(GREATEST(-6.336 + 1.04 * birth_rarity, -6.200), 6.450) -- year_day
    WHEN 7  THEN 4.079                         -- month_day+years_apart:2
    WHEN 8  THEN -0.016                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-8.549 + 1.04 * birth_rarity, -6.200), 6.450) -- month_day
    WHEN 10 THEN 3.438                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.977 + 1.01 * birth_rarity, -6.200), 6.450) -- year
    WHEN 12 THEN -8.482                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN 0.031                                -- missing
    WHEN 1  THEN GREATEST(-0.354 + 1.05 * civil_status_rarity, 0.200) -- equal
    WHEN 2  THEN -2.015 + 0.04 * civil_status_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN -0.057 - 0.24 * postcode_rarity  -- missing
    WHEN 1  THEN GREATEST(-0.633 + 1.04 * postcode_rarity, 6.550) -- equal
    WHEN 2  THEN -0.059                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.650 + 1.03 * postcode_rarity, -1.500), 6.550) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.212 + 1.04 * postcode_rarity, -1.500), 6.550) -- prefix:2
    WHEN 5  THEN -3.087 + 0.02 * postcode_rarity  -- differs
  END

