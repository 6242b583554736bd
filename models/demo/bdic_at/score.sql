-- bdic_at: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
1.996
+ CASE first_name_level
    WHEN 0  THEN   0.000                            -- missing
    WHEN 1  THEN  -0.294 + 0.87 * first_name_rarity -- equal
    WHEN 2  THEN  -3.729 + 0.28 * first_name_rarity -- levenshtein:1
    WHEN 3  THEN   0.386                            -- levenshtein:2+anagram
    WHEN 4  THEN  -4.694 + 0.27 * first_name_rarity -- levenshtein:2
    WHEN 5  THEN  -4.229 - 0.11 * first_name_rarity -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN   0.000                           -- missing
    WHEN 1  THEN   0.335 + 0.55 * last_name_rarity -- equal
    WHEN 2  THEN  -2.243 + 0.08 * last_name_rarity -- levenshtein:1
    WHEN 3  THEN  -0.408 + 0.03 * last_name_rarity -- levenshtein:2+anagram
    WHEN 4  THEN  -3.852 + 0.09 * last_name_rarity -- levenshtein:2
    WHEN 5  THEN  -2.780 - 0.01 * last_name_rarity -- differs
  END
+ CASE sex_level
    WHEN 0  THEN   0.000                     -- missing
    WHEN 1  THEN   0.092 + 0.83 * sex_rarity -- equal
    WHEN 2  THEN  -4.187                     -- differs
  END
+ CASE birth_level
    WHEN 0  THEN   0.000                       -- missing
    WHEN 1  THEN  -2.396 + 1.03 * birth_rarity -- equal
    WHEN 2  THEN  -5.071 + 0.83 * birth_rarity -- unordered
    WHEN 3  THEN   2.250 + 0.01 * birth_rarity -- year+levenshtein:1
    WHEN 4  THEN   1.299 + 0.01 * birth_rarity -- month_day+levenshtein:1
    WHEN 5  THEN  -4.850 + 0.84 * birth_rarity -- year_month
    WHEN 6  THEN  -4.574 + 0.86 * birth_rarity -- year_day
    WHEN 7  THEN   1.726                       -- month_day+years_apart:2
    WHEN 8  THEN   0.686                       -- month_day+years_apart:10
    WHEN 9  THEN  -7.864 + 0.83 * birth_rarity -- month_day
    WHEN 10 THEN   3.736 - 0.02 * birth_rarity -- year+new_year
    WHEN 11 THEN  -8.248 + 0.83 * birth_rarity -- year
    WHEN 12 THEN  -7.922                       -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN  -0.167                              -- missing
    WHEN 1  THEN  -0.931 + 0.89 * civil_status_rarity -- equal
    WHEN 2  THEN  -0.723 - 0.09 * civil_status_rarity -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN   0.615                         -- missing
    WHEN 1  THEN   1.374 + 0.42 * born_in_rarity -- equal
    WHEN 2  THEN   0.000                         -- prefix:4+shorter:6
    WHEN 3  THEN  -2.135 + 0.83 * born_in_rarity -- prefix:4
    WHEN 4  THEN  -7.975 + 0.82 * born_in_rarity -- prefix:2
    WHEN 5  THEN  -7.798                         -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN   0.000                             -- missing
    WHEN 1  THEN   0.058 + 0.83 * nationality_rarity -- equal
    WHEN 2  THEN   0.000                             -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN   1.001 + 0.17 * postcode_rarity -- missing
    WHEN 1  THEN  -3.701 + 1.01 * postcode_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:7
    WHEN 3  THEN  -3.057 + 0.85 * postcode_rarity -- prefix:4
    WHEN 4  THEN  -3.630 + 0.82 * postcode_rarity -- prefix:2
    WHEN 5  THEN  -3.039 + 0.14 * postcode_rarity -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.652 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND born_in_level = 1 THEN -0.407 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -0.836 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.410 ELSE 0 END
+ CASE WHEN birth_level = 1 AND born_in_level = 1 THEN -0.739 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.854 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND born_in_level = 1 THEN -0.529 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND postcode_level = 1 THEN -0.678 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -0.982 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.468 ELSE 0 END

