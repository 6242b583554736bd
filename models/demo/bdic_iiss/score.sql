-- bdic_iiss: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
2.208
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.857 + 0.67 * first_name_rarity, 1.800) -- equal
    WHEN 2  THEN LEAST(GREATEST(-4.253 + 0.36 * first_name_rarity, -3.200), 1.800) -- levenshtein:1
    WHEN 3  THEN 1.025                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-6.828 + 0.53 * first_name_rarity, -3.200), 1.800) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.586 + 0.17 * first_name_rarity, -3.200) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -1.300                            -- missing
    WHEN 1  THEN GREATEST(0.549 + 0.55 * last_name_rarity, 1.906) -- equal
    WHEN 2  THEN LEAST(-1.233 + 0.06 * last_name_rarity, -1.300) -- levenshtein:1
    WHEN 3  THEN LEAST(-1.368 + 0.14 * last_name_rarity, -1.300) -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-4.277 + 0.32 * last_name_rarity, -2.500), -1.300) -- levenshtein:2
    WHEN 5  THEN LEAST(-2.438 + 0.05 * last_name_rarity, -2.500) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN -0.100                      -- missing
    WHEN 1  THEN GREATEST(0.228 + 0.78 * sex_rarity, 0.747) -- equal
    WHEN 2  THEN -3.166                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-3.147 + 1.06 * birth_rarity, 5.887) -- equal
    WHEN 2  THEN LEAST(-3.404 + 0.78 * birth_rarity, 2.900) -- unordered
    WHEN 3  THEN LEAST(2.597 + 0.05 * birth_rarity, 2.900) -- year+levenshtein:1
    WHEN 4  THEN 1.954                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-3.144 + 0.77 * birth_rarity, 2.900) -- year_month
    WHEN 6  THEN LEAST(-3.992 + 0.77 * birth_rarity, 2.900) -- year_day
    WHEN 7  THEN 2.900                         -- month_day+years_apart:2
    WHEN 8  THEN 0.329                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.633 + 0.78 * birth_rarity, -6.100), 2.900) -- month_day
    WHEN 10 THEN 2.900                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.900 + 0.78 * birth_rarity, -6.100), 2.900) -- year
    WHEN 12 THEN -7.355 - 0.01 * birth_rarity  -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.706                               -- missing
    WHEN 1  THEN GREATEST(-0.821 + 0.86 * civil_status_rarity, -0.197) -- equal
    WHEN 2  THEN LEAST(-0.376 + 0.01 * civil_status_rarity, -0.400) -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN 0.437 + 0.02 * born_in_rarity   -- missing
    WHEN 1  THEN GREATEST(0.693 + 0.54 * born_in_rarity, 3.464) -- equal
    WHEN 2  THEN -0.048                          -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(-1.438 + 0.71 * born_in_rarity, 0.700) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-7.586 + 0.78 * born_in_rarity, -5.350), 0.700) -- prefix:2
    WHEN 5  THEN -7.446                          -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -1.400                              -- missing
    WHEN 1  THEN GREATEST(0.032 + 0.78 * nationality_rarity, 0.105) -- equal
    WHEN 2  THEN -1.400                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN -0.200                           -- missing
    WHEN 1  THEN GREATEST(1.808 + 0.26 * lives_in_rarity, 3.069) -- equal
    WHEN 2  THEN -0.200                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-2.784 + 0.73 * lives_in_rarity, -2.400), -0.200) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.326 + 0.78 * lives_in_rarity, -2.400), -0.200) -- prefix:2
    WHEN 5  THEN LEAST(-1.919 - 0.06 * lives_in_rarity, -2.400) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.428 + 0.16 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-2.330 + 0.82 * postcode_rarity, 4.631) -- equal
    WHEN 2  THEN -0.097                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.180 + 0.73 * postcode_rarity, -0.700), 0.900) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.643 + 0.73 * postcode_rarity, -0.700), 0.900) -- prefix:2
    WHEN 5  THEN LEAST(-0.755 + 0.01 * postcode_rarity, -0.700) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND birth_level = 1 THEN 0.375 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND lives_in_level = 1 THEN 0.352 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.838 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND born_in_level = 1 THEN -0.518 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.776 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.074 ELSE 0 END
+ CASE WHEN sex_level = 1 AND birth_level = 1 THEN 0.467 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.487 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.360 ELSE 0 END
+ CASE WHEN birth_level = 1 AND civil_status_level = 1 THEN -0.203 ELSE 0 END
+ CASE WHEN birth_level = 1 AND born_in_level = 1 THEN -0.697 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.635 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.614 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND lives_in_level = 1 THEN -0.786 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -0.763 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND lives_in_level = 1 THEN -0.585 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.920 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN 0.142 ELSE 0 END

