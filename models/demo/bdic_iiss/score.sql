-- bdic_iiss: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
2.286
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.829 + 0.64 * first_name_rarity, 1.750) -- equal
    WHEN 2  THEN LEAST(GREATEST(-4.216 + 0.36 * first_name_rarity, -3.200), 1.750) -- levenshtein:1
    WHEN 3  THEN 1.009                              -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-6.663 + 0.52 * first_name_rarity, -3.200), 1.750) -- levenshtein:2
    WHEN 5  THEN LEAST(-4.492 + 0.16 * first_name_rarity, -3.200) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN -1.000                            -- missing
    WHEN 1  THEN GREATEST(0.309 + 0.58 * last_name_rarity, 1.764) -- equal
    WHEN 2  THEN LEAST(-1.212 + 0.07 * last_name_rarity, -1.000) -- levenshtein:1
    WHEN 3  THEN LEAST(0.179 + 0.01 * last_name_rarity, -1.000) -- levenshtein:2+anagram
    WHEN 4  THEN LEAST(GREATEST(-4.205 + 0.35 * last_name_rarity, -2.800), -1.000) -- levenshtein:2
    WHEN 5  THEN LEAST(-3.168 + 0.09 * last_name_rarity, -2.800) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(0.135 + 0.78 * sex_rarity, 0.675) -- equal
    WHEN 2  THEN -3.029                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(-3.050 + 1.04 * birth_rarity, 5.807) -- equal
    WHEN 2  THEN LEAST(-3.189 + 0.76 * birth_rarity, 3.000) -- unordered
    WHEN 3  THEN LEAST(2.303 + 0.06 * birth_rarity, 3.000) -- year+levenshtein:1
    WHEN 4  THEN 1.597 - 0.01 * birth_rarity   -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(-2.863 + 0.77 * birth_rarity, 3.000) -- year_month
    WHEN 6  THEN LEAST(-3.918 + 0.76 * birth_rarity, 3.000) -- year_day
    WHEN 7  THEN 3.000                         -- month_day+years_apart:2
    WHEN 8  THEN 0.443                         -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.602 + 0.77 * birth_rarity, -6.000), 3.000) -- month_day
    WHEN 10 THEN 3.000                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.796 + 0.77 * birth_rarity, -6.000), 3.000) -- year
    WHEN 12 THEN -7.221 - 0.01 * birth_rarity  -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN -0.539                               -- missing
    WHEN 1  THEN GREATEST(-1.120 + 0.83 * civil_status_rarity, -0.500) -- equal
    WHEN 2  THEN LEAST(-0.205 + 0.01 * civil_status_rarity, -0.500) -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN 0.523 + 0.02 * born_in_rarity   -- missing
    WHEN 1  THEN GREATEST(0.537 + 0.55 * born_in_rarity, 3.325) -- equal
    WHEN 2  THEN -0.048                          -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(-1.440 + 0.71 * born_in_rarity, 0.700) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-7.510 + 0.78 * born_in_rarity, -5.300), 0.700) -- prefix:2
    WHEN 5  THEN -7.402                          -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -1.500                              -- missing
    WHEN 1  THEN GREATEST(0.031 + 0.78 * nationality_rarity, 0.111) -- equal
    WHEN 2  THEN -1.500                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN -0.300                           -- missing
    WHEN 1  THEN GREATEST(1.469 + 0.28 * lives_in_rarity, 2.713) -- equal
    WHEN 2  THEN -0.300                           -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-2.805 + 0.73 * lives_in_rarity, -2.100), -0.300) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.250 + 0.78 * lives_in_rarity, -2.100), -0.300) -- prefix:2
    WHEN 5  THEN LEAST(-1.551 - 0.08 * lives_in_rarity, -2.100) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN 0.601 + 0.12 * postcode_rarity   -- missing
    WHEN 1  THEN GREATEST(-2.251 + 0.80 * postcode_rarity, 4.551) -- equal
    WHEN 2  THEN -0.096                           -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-2.122 + 0.72 * postcode_rarity, -0.800), 1.000) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-2.587 + 0.72 * postcode_rarity, -0.800), 1.000) -- prefix:2
    WHEN 5  THEN LEAST(-1.017 + 0.02 * postcode_rarity, -0.800) -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN first_name_level = 1 AND birth_level = 1 THEN 0.405 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND civil_status_level = 1 THEN 0.380 ELSE 0 END
+ CASE WHEN first_name_level = 1 AND lives_in_level = 1 THEN 0.250 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.789 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND born_in_level = 1 THEN -0.431 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.495 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.049 ELSE 0 END
+ CASE WHEN sex_level = 1 AND birth_level = 1 THEN 0.478 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.625 ELSE 0 END
+ CASE WHEN birth_level = 1 AND born_in_level = 1 THEN -0.714 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.566 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.738 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND lives_in_level = 1 THEN -0.644 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -0.836 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND lives_in_level = 1 THEN -0.683 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.928 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN 0.170 ELSE 0 END

