-- bdic_iiss: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
2.869
+ CASE first_name_level
    WHEN 0  THEN   0.000                            -- missing
    WHEN 1  THEN   1.180 + 0.64 * first_name_rarity -- equal
    WHEN 2  THEN  -4.959 + 0.39 * first_name_rarity -- levenshtein:1
    WHEN 3  THEN   0.613                            -- levenshtein:2+anagram
    WHEN 4  THEN  -7.269 + 0.50 * first_name_rarity -- levenshtein:2
    WHEN 5  THEN  -5.390 + 0.18 * first_name_rarity -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN   0.000                           -- missing
    WHEN 1  THEN   0.421 + 0.54 * last_name_rarity -- equal
    WHEN 2  THEN  -1.806 + 0.06 * last_name_rarity -- levenshtein:1
    WHEN 3  THEN  -0.362                           -- levenshtein:2+anagram
    WHEN 4  THEN  -5.147 + 0.36 * last_name_rarity -- levenshtein:2
    WHEN 5  THEN  -3.762 + 0.10 * last_name_rarity -- differs
  END
+ CASE sex_level
    WHEN 0  THEN   0.000                     -- missing
    WHEN 1  THEN   0.237 + 0.77 * sex_rarity -- equal
    WHEN 2  THEN  -3.829                     -- differs
  END
+ CASE birth_level
    WHEN 0  THEN   0.000                       -- missing
    WHEN 1  THEN  -2.718 + 1.03 * birth_rarity -- equal
    WHEN 2  THEN  -4.135 + 0.76 * birth_rarity -- unordered
    WHEN 3  THEN   1.695 + 0.05 * birth_rarity -- year+levenshtein:1
    WHEN 4  THEN   0.857 - 0.01 * birth_rarity -- month_day+levenshtein:1
    WHEN 5  THEN  -3.372 + 0.76 * birth_rarity -- year_month
    WHEN 6  THEN  -4.310 + 0.75 * birth_rarity -- year_day
    WHEN 7  THEN   2.934                       -- month_day+years_apart:2
    WHEN 8  THEN  -0.223                       -- month_day+years_apart:10
    WHEN 9  THEN  -7.603 + 0.77 * birth_rarity -- month_day
    WHEN 10 THEN   2.444                       -- year+new_year
    WHEN 11 THEN  -7.544 + 0.76 * birth_rarity -- year
    WHEN 12 THEN  -7.764                       -- differs
  END
+ CASE civil_status_level
    WHEN 0  THEN  -0.627                              -- missing
    WHEN 1  THEN  -1.415 + 0.80 * civil_status_rarity -- equal
    WHEN 2  THEN  -0.203 + 0.10 * civil_status_rarity -- differs
  END
+ CASE born_in_level
    WHEN 0  THEN   0.544 + 0.02 * born_in_rarity -- missing
    WHEN 1  THEN   0.115 + 0.58 * born_in_rarity -- equal
    WHEN 2  THEN   0.000                         -- prefix:4+shorter:6
    WHEN 3  THEN  -1.926 + 0.71 * born_in_rarity -- prefix:4
    WHEN 4  THEN  -7.378 + 0.77 * born_in_rarity -- prefix:2
    WHEN 5  THEN  -7.263                         -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN   0.000                             -- missing
    WHEN 1  THEN   0.087 + 0.77 * nationality_rarity -- equal
    WHEN 2  THEN   0.000                             -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN   0.324                          -- missing
    WHEN 1  THEN   0.558 + 0.31 * lives_in_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:6
    WHEN 3  THEN  -2.264 + 0.76 * lives_in_rarity -- prefix:4
    WHEN 4  THEN  -4.303 + 0.77 * lives_in_rarity -- prefix:2
    WHEN 5  THEN  -1.755 - 0.07 * lives_in_rarity -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN   0.679 + 0.12 * postcode_rarity -- missing
    WHEN 1  THEN  -2.283 + 0.78 * postcode_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:7
    WHEN 3  THEN  -2.734 + 0.73 * postcode_rarity -- prefix:4
    WHEN 4  THEN  -3.162 + 0.75 * postcode_rarity -- prefix:2
    WHEN 5  THEN  -1.381 + 0.03 * postcode_rarity -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND birth_level = 1 THEN -0.446 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND born_in_level = 1 THEN -0.414 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.516 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -0.682 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.490 ELSE 0 END
+ CASE WHEN birth_level = 1 AND born_in_level = 1 THEN -0.469 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.588 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.487 ELSE 0 END
+ CASE WHEN civil_status_level = 1 AND postcode_level = 1 THEN -0.485 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND lives_in_level = 1 THEN -0.722 ELSE 0 END
+ CASE WHEN born_in_level = 1 AND postcode_level = 1 THEN -0.701 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND lives_in_level = 1 THEN -0.478 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.470 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN -0.506 ELSE 0 END

