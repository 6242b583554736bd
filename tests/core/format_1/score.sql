-- sef_educ: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
0.817
+ CASE first_name_level
    WHEN 0  THEN   0.000                            -- missing
    WHEN 1  THEN   0.664 + 0.76 * first_name_rarity -- equal
    WHEN 2  THEN   0.174 + 0.01 * first_name_rarity -- levenshtein:1
    WHEN 3  THEN   1.956                            -- levenshtein:2+anagram
    WHEN 4  THEN  -2.405 + 0.02 * first_name_rarity -- levenshtein:2
    WHEN 5  THEN  -4.498 - 0.01 * first_name_rarity -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN   0.000                           -- missing
    WHEN 1  THEN   0.083 + 0.54 * last_name_rarity -- equal
    WHEN 2  THEN  -0.243                           -- levenshtein:1
    WHEN 3  THEN   0.791                           -- levenshtein:2+anagram
    WHEN 4  THEN  -2.487                           -- levenshtein:2
    WHEN 5  THEN  -2.490 - 0.01 * last_name_rarity -- differs
  END
+ CASE sex_level
    WHEN 0  THEN   0.000                     -- missing
    WHEN 1  THEN   0.276 + 0.80 * sex_rarity -- equal
    WHEN 2  THEN  -3.476                     -- differs
  END
+ CASE birth_level
    WHEN 0  THEN   0.000                       -- missing
    WHEN 1  THEN  -1.238 + 0.92 * birth_rarity -- equal
    WHEN 2  THEN  -3.750 + 0.80 * birth_rarity -- unordered
    WHEN 3  THEN   2.144 + 0.01 * birth_rarity -- year+levenshtein:1
    WHEN 4  THEN   2.077 - 0.01 * birth_rarity -- month_day+levenshtein:1
    WHEN 5  THEN  -4.050 + 0.80 * birth_rarity -- year_month
    WHEN 6  THEN  -4.298 + 0.80 * birth_rarity -- year_day
    WHEN 7  THEN   2.522                       -- month_day+years_apart:2
    WHEN 8  THEN   0.000                       -- month_day+years_apart:10
    WHEN 9  THEN  -6.086 + 0.80 * birth_rarity -- month_day
    WHEN 10 THEN   3.049                       -- year+new_year
    WHEN 11 THEN  -6.128 + 0.80 * birth_rarity -- year
    WHEN 12 THEN  -6.636                       -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN   0.000                             -- missing
    WHEN 1  THEN  -0.432 + 0.79 * nationality_rarity -- equal
    WHEN 2  THEN  -2.606 - 0.01 * nationality_rarity -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN   0.505 - 0.10 * lives_in_rarity -- missing
    WHEN 1  THEN  -0.445 + 0.49 * lives_in_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:6
    WHEN 3  THEN  -2.947 + 0.77 * lives_in_rarity -- prefix:4
    WHEN 4  THEN  -4.694 + 0.79 * lives_in_rarity -- prefix:2
    WHEN 5  THEN  -2.114 + 0.01 * lives_in_rarity -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN   0.956                          -- missing
    WHEN 1  THEN  -2.540 + 0.81 * postcode_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:7
    WHEN 3  THEN  -1.126 + 0.56 * postcode_rarity -- prefix:4
    WHEN 4  THEN  -3.442 + 0.78 * postcode_rarity -- prefix:2
    WHEN 5  THEN  -1.828 + 0.03 * postcode_rarity -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.621 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -0.653 ELSE 0 END
+ CASE WHEN sex_level = 1 AND lives_in_level = 1 THEN -0.430 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.469 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.539 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.556 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND lives_in_level = 1 THEN -0.607 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.566 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN -0.492 ELSE 0 END

