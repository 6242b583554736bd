-- sef_iiss: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- Of two categories that differ, the commoner counts.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
0.138
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(1.083 + 0.70 * first_name_rarity, 2.500) -- equal
    WHEN 2  THEN 0.214 + 0.01 * first_name_rarity   -- levenshtein:1
    WHEN 3  THEN 2.038                              -- levenshtein:2+anagram
    WHEN 4  THEN -2.507 + 0.03 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -4.680 + 0.01 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.322 + 0.50 * last_name_rarity, 1.000) -- equal
    WHEN 2  THEN 0.753                             -- levenshtein:1
    WHEN 3  THEN 0.990                             -- levenshtein:2+anagram
    WHEN 4  THEN -2.300                            -- levenshtein:2
    WHEN 5  THEN LEAST(-2.210 - 0.01 * last_name_rarity, -2.300) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.121 + 0.75 * sex_rarity, 0.300) -- equal
    WHEN 2  THEN -3.188                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-1.513 + 0.88 * birth_rarity, 4.350) -- equal
    WHEN 2  THEN LEAST(-3.484 + 0.75 * birth_rarity, 4.350) -- unordered
    WHEN 3  THEN 2.130 + 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.313 - 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-3.590 + 0.75 * birth_rarity, 4.350) -- year_month
    WHEN 6  THEN LEAST(-3.589 + 0.75 * birth_rarity, 4.350) -- year_day
    WHEN 7  THEN 2.385                         -- month_day+years_apart:2
    WHEN 8  THEN -0.009                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-5.719 + 0.75 * birth_rarity, -4.650), 4.350) -- month_day
    WHEN 10 THEN 3.167 + 0.01 * birth_rarity   -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-5.807 + 0.75 * birth_rarity, -4.650), 4.350) -- year
    WHEN 12 THEN -6.258                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.409 - 0.25 * civil_status_rarity  -- missing
    WHEN 1  THEN GREATEST(-0.419 + 0.74 * civil_status_rarity, 0.000) -- equal
    WHEN 2  THEN LEAST(-2.109 + 1.53 * civil_status_rarity, 0.000) -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -1.800                              -- missing
    WHEN 1  THEN GREATEST(-0.643 + 0.73 * nationality_rarity, -0.247) -- equal
    WHEN 2  THEN -1.915 - 0.45 * nationality_rarity  -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN 0.470 - 0.21 * lives_in_rarity   -- missing
    WHEN 1  THEN GREATEST(-0.461 + 0.36 * lives_in_rarity, 0.800) -- equal
    WHEN 2  THEN -0.004                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-2.385 + 0.71 * lives_in_rarity, -1.250), 0.800) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.382 + 0.74 * lives_in_rarity, -1.250), 0.800) -- prefix:2
    WHEN 5  THEN -1.648 + 0.01 * lives_in_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.515 - 0.20 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(0.149 + 0.43 * postcode_rarity, 3.153) -- equal
    WHEN 2  THEN 0.253                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-1.348 + 0.57 * postcode_rarity, 0.253), 3.153) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.968 + 0.71 * postcode_rarity, -1.300), 1.600) -- prefix:2
    WHEN 5  THEN LEAST(-1.566 + 0.04 * postcode_rarity, -1.300) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN nationality_level = 1 AND postcode_level BETWEEN 1 AND 3 THEN -1.553 ELSE 0 END

