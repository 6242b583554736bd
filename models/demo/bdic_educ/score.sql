-- bdic_educ: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.027
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.536 + 0.83 * first_name_rarity, 2.100) -- equal
    WHEN 2  THEN LEAST(-4.269 + 0.50 * first_name_rarity, 2.100) -- levenshtein:1
    WHEN 3  THEN 1.459                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-5.880 + 0.34 * first_name_rarity, -4.950), 2.100) -- levenshtein:2
    WHEN 5  THEN -5.286 - 0.01 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(0.184 + 0.69 * last_name_rarity, 1.683) -- equal
    WHEN 2  THEN LEAST(-2.014 + 0.21 * last_name_rarity, 0.150) -- levenshtein:1
    WHEN 3  THEN -0.344 + 0.01 * last_name_rarity  -- levenshtein:2+anagram
    WHEN 4  THEN -3.416 + 0.05 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN -3.596 - 0.07 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(-0.336 + 0.82 * sex_rarity, 0.100) -- equal
    WHEN 2  THEN -3.350                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-0.601 + 0.88 * birth_rarity, 5.673) -- equal
    WHEN 2  THEN LEAST(-4.357 + 0.82 * birth_rarity, 3.950) -- unordered
    WHEN 3  THEN 1.171                         -- year+levenshtein:1
    WHEN 4  THEN 0.847                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.367 + 0.89 * birth_rarity, 3.950) -- year_month
    WHEN 6  THEN LEAST(-3.974 + 0.83 * birth_rarity, 3.950) -- year_day
    WHEN 7  THEN 0.909 + 0.01 * birth_rarity   -- month_day+years_apart:2
    WHEN 8  THEN 1.848                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-6.932 + 0.82 * birth_rarity, -5.800), 3.950) -- month_day
    WHEN 10 THEN 2.006 - 0.01 * birth_rarity   -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.382 + 0.82 * birth_rarity, -5.800), 3.950) -- year
    WHEN 12 THEN -7.380                        -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.320 - 0.21 * nationality_rarity  -- missing
    WHEN 1  THEN 0.130 + 0.82 * nationality_rarity   -- equal
    WHEN 2  THEN -4.463                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN 0.296 - 0.26 * lives_in_rarity   -- missing
    WHEN 1  THEN GREATEST(-1.205 + 0.66 * lives_in_rarity, 1.515) -- equal
    WHEN 2  THEN -0.010                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-2.829 + 0.80 * lives_in_rarity, -1.600), 0.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-6.006 + 0.82 * lives_in_rarity, -1.600), 0.800) -- prefix:2
    WHEN 5  THEN LEAST(-1.898 + 0.05 * lives_in_rarity, -1.600) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.095 - 0.11 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(1.643 + 0.25 * postcode_rarity, 3.441) -- equal
    WHEN 2  THEN 0.608                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.756 + 0.76 * postcode_rarity, 0.608), 1.908) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.462 + 0.79 * postcode_rarity, -0.400), 0.900) -- prefix:2
    WHEN 5  THEN LEAST(-2.087 + 0.19 * postcode_rarity, -0.400) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.533 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.715 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level BETWEEN 1 AND 3 THEN -1.008 ELSE 0 END

