-- bdic_educ: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
0.310
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(-0.070 + 0.90 * first_name_rarity, 1.996) -- equal
    WHEN 2  THEN LEAST(-3.651 + 0.41 * first_name_rarity, 1.750) -- levenshtein:1
    WHEN 3  THEN 1.498                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-6.142 + 0.40 * first_name_rarity, -4.900), 1.750) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.692 - 0.09 * first_name_rarity, -4.900) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -0.400                            -- missing
    WHEN 1  THEN GREATEST(0.650 + 0.68 * last_name_rarity, 2.423) -- equal
    WHEN 2  THEN LEAST(-2.237 + 0.22 * last_name_rarity, -0.400) -- levenshtein:1
    WHEN 3  THEN LEAST(-0.336 + 0.01 * last_name_rarity, -0.400) -- levenshtein:2+anagram
    WHEN 4  THEN GREATEST(-4.017 + 0.09 * last_name_rarity, -3.800) -- levenshtein:2
    WHEN 5  THEN LEAST(-3.654 - 0.09 * last_name_rarity, -3.800) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.900                      -- missing
    WHEN 1  THEN GREATEST(-0.211 + 0.88 * sex_rarity, 0.375) -- equal
    WHEN 2  THEN -3.648                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-4.693 + 1.35 * birth_rarity, 6.375) -- equal
    WHEN 2  THEN LEAST(-3.709 + 0.89 * birth_rarity, 3.700) -- unordered
    WHEN 3  THEN 1.316                         -- year+levenshtein:1
    WHEN 4  THEN 0.980                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-4.706 + 0.94 * birth_rarity, 3.700) -- year_month
    WHEN 6  THEN LEAST(-4.385 + 0.89 * birth_rarity, 3.700) -- year_day
    WHEN 7  THEN 0.848 + 0.01 * birth_rarity   -- month_day+years_apart:2
    WHEN 8  THEN 1.771                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.442 + 0.88 * birth_rarity, -6.200), 3.700) -- month_day
    WHEN 10 THEN 2.170 - 0.01 * birth_rarity   -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.901 + 0.88 * birth_rarity, -6.200), 3.700) -- year
    WHEN 12 THEN -7.892                        -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.391                              -- missing
    WHEN 1  THEN 0.287 + 0.88 * nationality_rarity   -- equal
    WHEN 2  THEN 0.000                               -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN -0.100                           -- missing
    WHEN 1  THEN GREATEST(-1.809 + 0.96 * lives_in_rarity, 2.923) -- equal
    WHEN 2  THEN -0.100                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-3.220 + 0.87 * lives_in_rarity, -1.850), -0.100) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-6.458 + 0.88 * lives_in_rarity, -1.850), -0.100) -- prefix:2
    WHEN 5  THEN LEAST(-2.376 + 0.06 * lives_in_rarity, -1.850) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.170 - 0.06 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-3.379 + 0.99 * postcode_rarity, 4.395) -- equal
    WHEN 2  THEN -0.022                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.682 + 0.81 * postcode_rarity, -0.300), 0.700) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.554 + 0.85 * postcode_rarity, -0.300), 0.700) -- prefix:2
    WHEN 5  THEN LEAST(-1.768 + 0.15 * postcode_rarity, -0.300) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND sex_level = 1 THEN -0.246 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND birth_level = 1 THEN 0.393 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.564 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.942 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.317 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.397 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.632 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -1.166 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.945 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.283 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN -0.518 ELSE 0 END

