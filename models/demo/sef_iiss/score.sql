-- sef_iiss: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.032
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.584 + 0.79 * first_name_rarity, 2.450) -- equal
    WHEN 2  THEN 0.134 + 0.01 * first_name_rarity   -- levenshtein:1
    WHEN 3  THEN 2.217                              -- levenshtein:2+anagram
    WHEN 4  THEN -2.645 + 0.03 * first_name_rarity  -- levenshtein:2
    WHEN 5  THEN -4.326 - 0.03 * first_name_rarity  -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(0.470 + 0.54 * last_name_rarity, 2.308) -- equal
    WHEN 2  THEN 0.300                             -- levenshtein:1
    WHEN 3  THEN 0.300                             -- levenshtein:2+anagram
    WHEN 4  THEN -2.543                            -- levenshtein:2
    WHEN 5  THEN -2.608 - 0.01 * last_name_rarity  -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.500                      -- missing
    WHEN 1  THEN GREATEST(0.241 + 0.82 * sex_rarity, 0.786) -- equal
    WHEN 2  THEN -3.539                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-1.322 + 0.95 * birth_rarity, 5.491) -- equal
    WHEN 2  THEN LEAST(-3.818 + 0.82 * birth_rarity, 4.000) -- unordered
    WHEN 3  THEN 2.233 + 0.01 * birth_rarity   -- year+levenshtein:1
    WHEN 4  THEN 2.301 - 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-3.870 + 0.82 * birth_rarity, 4.000) -- year_month
    WHEN 6  THEN LEAST(-3.930 + 0.82 * birth_rarity, 4.000) -- year_day
    WHEN 7  THEN 2.620                         -- month_day+years_apart:2
    WHEN 8  THEN -0.011                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-6.242 + 0.82 * birth_rarity, -4.950), 4.000) -- month_day
    WHEN 10 THEN 3.432                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-6.264 + 0.81 * birth_rarity, -4.950), 4.000) -- year
    WHEN 12 THEN -6.730                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.476                               -- missing
    WHEN 1  THEN GREATEST(-0.485 + 0.85 * civil_status_rarity, -0.077) -- equal
    WHEN 2  THEN LEAST(-1.218 + 0.11 * civil_status_rarity, -0.350) -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -2.500                              -- missing
    WHEN 1  THEN GREATEST(-0.445 + 0.80 * nationality_rarity, 0.271) -- equal
    WHEN 2  THEN LEAST(-2.450 - 0.01 * nationality_rarity, -2.500) -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN LEAST(-0.091 - 0.11 * lives_in_rarity, -0.400) -- missing
    WHEN 1  THEN GREATEST(0.241 + 0.50 * lives_in_rarity, 2.492) -- equal
    WHEN 2  THEN -0.400                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-2.949 + 0.78 * lives_in_rarity, -1.700), -0.400) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.822 + 0.81 * lives_in_rarity, -1.700), -0.400) -- prefix:2
    WHEN 5  THEN -2.128 + 0.01 * lives_in_rarity  -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.971 - 0.03 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-1.937 + 0.83 * postcode_rarity, 4.251) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-1.895 + 0.55 * postcode_rarity, -1.500), 1.100) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-3.380 + 0.79 * postcode_rarity, -1.500), 1.100) -- prefix:2
    WHEN 5  THEN LEAST(-1.776 + 0.03 * postcode_rarity, -1.500) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND nationality_level = 1 THEN -0.620 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.652 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -0.736 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.590 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.696 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.687 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.804 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND nationality_level = 1 THEN -0.273 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND lives_in_level = 1 THEN -0.963 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.915 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN 0.166 ELSE 0 END

