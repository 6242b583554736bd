-- bdic_iefp: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
-- The bounds keep equal values ahead of all others, and near values ahead of those that differ.
-0.929
+ CASE first_name_level
    WHEN 0  THEN 0.000                              -- missing
    WHEN 1  THEN GREATEST(0.741 + 0.98 * first_name_rarity, 2.000) -- equal
    WHEN 2  THEN -0.719 + 0.03 * first_name_rarity  -- levenshtein:1
    WHEN 3  THEN 0.659                              -- levenshtein:2+anagram
    WHEN 4  THEN -4.919                             -- levenshtein:2
    WHEN 5  THEN LEAST(-4.316 - 0.32 * first_name_rarity, -5.100) -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN 0.000                             -- missing
    WHEN 1  THEN GREATEST(-0.851 + 1.05 * last_name_rarity, 0.800) -- equal
    WHEN 2  THEN -2.191 + 0.01 * last_name_rarity  -- levenshtein:1
    WHEN 3  THEN -0.163                            -- levenshtein:2+anagram
    WHEN 4  THEN -4.000                            -- levenshtein:2
    WHEN 5  THEN LEAST(-3.833 + 0.02 * last_name_rarity, -4.000) -- differs
  END
+ CASE sex_level
    WHEN 0  THEN 0.000                       -- missing
    WHEN 1  THEN GREATEST(-0.099 + 0.97 * sex_rarity, 0.300) -- equal
    WHEN 2  THEN -4.227                      -- differs
  END
+ CASE birth_level
    WHEN 0  THEN 0.000                         -- missing
    WHEN 1  THEN GREATEST(0.301 + 1.00 * birth_rarity, 6.300) -- equal
    WHEN 2  THEN LEAST(GREATEST(-4.857 + 0.98 * birth_rarity, -4.050), 6.300) -- unordered
    WHEN 3  THEN 1.529                         -- year+levenshtein:1
    WHEN 4  THEN 1.973                         -- month_day+levenshtein:1
    WHEN 5  THEN LEAST(GREATEST(-4.953 + 0.97 * birth_rarity, -4.050), 6.300) -- year_month
    WHEN 6  THEN LEAST(GREATEST(-7.049 + 1.00 * birth_rarity, -4.050), 6.300) -- year_day
    WHEN 7  THEN 3.908                         -- month_day+years_apart:2
    WHEN 8  THEN -0.502                        -- month_day+years_apart:10
    WHEN 9  THEN LEAST(GREATEST(-7.504 + 0.97 * birth_rarity, -4.050), 6.300) -- month_day
    WHEN 10 THEN 2.221                         -- year+new_year
    WHEN 11 THEN LEAST(GREATEST(-7.764 + 0.98 * birth_rarity, -4.050), 6.300) -- year
    WHEN 12 THEN -7.590                        -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN 0.000                                -- missing
    WHEN 1  THEN GREATEST(-0.016 + 0.97 * civil_status_rarity, 0.350) -- equal
    WHEN 2  THEN -1.852 - 0.01 * civil_status_rarity  -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN -0.100                              -- missing
    WHEN 1  THEN GREATEST(-0.123 + 0.97 * nationality_rarity, -0.100) -- equal
    WHEN 2  THEN -0.100                              -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN 0.000                            -- missing
    WHEN 1  THEN GREATEST(-0.766 + 0.93 * lives_in_rarity, 2.050) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:6
    WHEN 3  THEN LEAST(GREATEST(-3.225 + 0.97 * lives_in_rarity, -2.500), 2.050) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-5.002 + 0.97 * lives_in_rarity, -2.500), 2.050) -- prefix:2
    WHEN 5  THEN LEAST(-2.096 - 0.07 * lives_in_rarity, -2.500) -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN -0.281 + 0.01 * postcode_rarity  -- missing
    WHEN 1  THEN GREATEST(-1.597 + 1.02 * postcode_rarity, 4.750) -- equal
    WHEN 2  THEN 0.000                            -- prefix:4+shorter:7
    WHEN 3  THEN LEAST(GREATEST(-3.514 + 0.99 * postcode_rarity, -0.900), 4.750) -- prefix:4
    WHEN 4  THEN LEAST(GREATEST(-4.088 + 0.97 * postcode_rarity, -0.900), 4.750) -- prefix:2
    WHEN 5  THEN -1.468 - 0.02 * postcode_rarity  -- differs
  END

