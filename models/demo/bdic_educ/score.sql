-- bdic_educ: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
0.318
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.056 + 0.91 * first_name_rarity, 2.018) -- equal
    WHEN 2  THEN LEAST(-3.670 + 0.41 * first_name_rarity, 1.800) -- levenshtein:1
    WHEN 3  THEN 1.489                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-6.146 + 0.40 * first_name_rarity, -4.900), 1.800) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.716 - 0.09 * first_name_rarity, -4.900) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -0.400                            -- missing
    WHEN 1  THEN GREATEST(0.508 + 0.69 * last_name_rarity, 2.277) -- equal
    WHEN 2  THEN LEAST(-2.056 + 0.20 * last_name_rarity, -0.400) -- levenshtein:1
    WHEN 3  THEN LEAST(-0.333 + 0.01 * last_name_rarity, -0.400) -- levenshtein:2+anagram
    WHEN 4  THEN -3.694 + 0.05 * last_name_rarity  -- levenshtein:2
    WHEN 5  THEN LEAST(-3.672 - 0.09 * last_name_rarity, -3.750) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.900                      -- missing
    WHEN 1  THEN GREATEST(-0.214 + 0.88 * sex_rarity, 0.355) -- equal
    WHEN 2  THEN -3.644                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-4.714 + 1.35 * birth_rarity, 6.391) -- equal
    WHEN 2  THEN LEAST(-3.662 + 0.89 * birth_rarity, 3.800) -- unordered
    WHEN 3  THEN 1.298                         -- year+levenshtein:1
    WHEN 4  THEN 0.957                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.570 + 0.94 * birth_rarity, 3.800) -- year_month
    WHEN 6  THEN LEAST(-4.407 + 0.89 * birth_rarity, 3.800) -- year_day
    WHEN 7  THEN 0.846 + 0.01 * birth_rarity   -- month_day+years_apart:2
    WHEN 8  THEN 1.795                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.443 + 0.88 * birth_rarity, -6.200), 3.800) -- month_day
    WHEN 10 THEN 2.074 - 0.01 * birth_rarity   -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.906 + 0.88 * birth_rarity, -6.200), 3.800) -- year
    WHEN 12 THEN -7.905                        -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.411                              -- missing
    WHEN 1  THEN GREATEST(0.308 + 0.88 * nationality_rarity, 0.319) -- equal
    WHEN 2  THEN 0.000                               -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN -0.100                           -- missing
    WHEN 1  THEN GREATEST(-1.906 + 0.97 * lives_in_rarity, 2.867) -- equal
    WHEN 2  THEN -0.100                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-3.164 + 0.86 * lives_in_rarity, -1.850), -0.100) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-6.458 + 0.88 * lives_in_rarity, -1.850), -0.100) -- prefix:2
    WHEN 5  THEN LEAST(-2.307 + 0.05 * lives_in_rarity, -1.850) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.188 - 0.10 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-3.348 + 0.99 * postcode_rarity, 4.407) -- equal
    WHEN 2  THEN -0.022                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.662 + 0.81 * postcode_rarity, -0.400), 0.700) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.551 + 0.85 * postcode_rarity, -0.400), 0.700) -- prefix:2
    WHEN 5  THEN LEAST(-1.832 + 0.15 * postcode_rarity, -0.400) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND sex_level = 1 THEN -0.218 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND birth_level = 1 THEN 0.321 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.479 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.902 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.296 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.418 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.619 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -1.143 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.969 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.319 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN -0.504 ELSE 0 END

