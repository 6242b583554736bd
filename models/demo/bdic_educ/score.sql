-- bdic_educ: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
0.695
+ CASE first_name_level
    WHEN 0  THEN   0.000                            -- missing
    WHEN 1  THEN   0.064 + 0.88 * first_name_rarity -- equal
    WHEN 2  THEN  -3.750 + 0.42 * first_name_rarity -- levenshtein:1
    WHEN 3  THEN   1.507 + 0.01 * first_name_rarity -- levenshtein:2+anagram
    WHEN 4  THEN  -6.383 + 0.43 * first_name_rarity -- levenshtein:2
    WHEN 5  THEN  -4.640 - 0.11 * first_name_rarity -- differs
  END
+ CASE last_name_level
    WHEN 0  THEN   0.000                           -- missing
    WHEN 1  THEN   0.331 + 0.66 * last_name_rarity -- equal
    WHEN 2  THEN  -2.563 + 0.23 * last_name_rarity -- levenshtein:1
    WHEN 3  THEN  -0.272 + 0.01 * last_name_rarity -- levenshtein:2+anagram
    WHEN 4  THEN  -3.426 + 0.05 * last_name_rarity -- levenshtein:2
    WHEN 5  THEN  -3.529 - 0.10 * last_name_rarity -- differs
  END
+ CASE sex_level
    WHEN 0  THEN   0.000                     -- missing
    WHEN 1  THEN  -0.289 + 0.86 * sex_rarity -- equal
    WHEN 2  THEN  -3.450                     -- differs
  END
+ CASE birth_level
    WHEN 0  THEN   0.000                       -- missing
    WHEN 1  THEN  -4.826 + 1.32 * birth_rarity -- equal
    WHEN 2  THEN  -3.161 + 0.87 * birth_rarity -- unordered
    WHEN 3  THEN   1.034                       -- year+levenshtein:1
    WHEN 4  THEN   0.957                       -- month_day+levenshtein:1
    WHEN 5  THEN  -4.554 + 0.92 * birth_rarity -- year_month
    WHEN 6  THEN  -4.315 + 0.87 * birth_rarity -- year_day
    WHEN 7  THEN   0.688 + 0.02 * birth_rarity -- month_day+years_apart:2
    WHEN 8  THEN   1.742                       -- month_day+years_apart:10
    WHEN 9  THEN  -7.281 + 0.86 * birth_rarity -- month_day
    WHEN 10 THEN   1.699 - 0.01 * birth_rarity -- year+new_year
    WHEN 11 THEN  -7.777 + 0.86 * birth_rarity -- year
    WHEN 12 THEN  -7.697                       -- differs
  END
+ CASE nationality_level
    WHEN 0  THEN  -0.206                             -- missing
    WHEN 1  THEN   0.127 + 0.86 * nationality_rarity -- equal
    WHEN 2  THEN   0.000                             -- differs
  END
+ CASE lives_in_level
    WHEN 0  THEN   0.094                          -- missing
    WHEN 1  THEN  -2.526 + 0.95 * lives_in_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:6
    WHEN 3  THEN  -2.815 + 0.85 * lives_in_rarity -- prefix:4
    WHEN 4  THEN  -6.280 + 0.86 * lives_in_rarity -- prefix:2
    WHEN 5  THEN  -2.239 + 0.05 * lives_in_rarity -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN   0.088 - 0.09 * postcode_rarity -- missing
    WHEN 1  THEN  -3.557 + 0.94 * postcode_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:7
    WHEN 3  THEN  -3.022 + 0.78 * postcode_rarity -- prefix:4
    WHEN 4  THEN  -3.595 + 0.84 * postcode_rarity -- prefix:2
    WHEN 5  THEN  -1.992 + 0.16 * postcode_rarity -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND lives_in_level = 1 THEN -0.611 ELSE 0 END
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -0.837 ELSE 0 END
+ CASE WHEN sex_level = 1 AND postcode_level = 1 THEN -0.493 ELSE 0 END
+ CASE WHEN birth_level = 1 AND lives_in_level = 1 THEN -0.851 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.837 ELSE 0 END
+ CASE WHEN nationality_level = 1 AND postcode_level = 1 THEN -0.527 ELSE 0 END
+ CASE WHEN lives_in_level = 1 AND postcode_level = 1 THEN -0.728 ELSE 0 END

