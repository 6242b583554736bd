-- ab: the weight of evidence that two records are one person, in natural log odds.
-- <attribute>_level is how the two values compare.
-- <attribute>_rarity is -ln of the share of records that hold what the values agree on, or that
-- hold the rarer of them. For missing values it is 1 if both are missing, and else 0.
3.248
+ CASE last_name_level
    WHEN 0  THEN   0.000                           -- missing
    WHEN 1  THEN  -1.597 + 0.84 * last_name_rarity -- equal
    WHEN 2  THEN  -0.965 + 0.01 * last_name_rarity -- levenshtein:1
    WHEN 3  THEN  -1.916                           -- differs
  END
+ CASE birth_level
    WHEN 0  THEN   0.000                       -- missing
    WHEN 1  THEN  -0.057 + 0.84 * birth_rarity -- equal
    WHEN 2  THEN  -3.796 + 0.83 * birth_rarity -- unordered
    WHEN 3  THEN  -7.151 + 0.83 * birth_rarity -- year
    WHEN 4  THEN  -6.751                       -- differs
  END
+ CASE postcode_level
    WHEN 0  THEN   0.484 + 0.03 * postcode_rarity -- missing
    WHEN 1  THEN  -3.114 + 0.88 * postcode_rarity -- equal
    WHEN 2  THEN   0.000                          -- prefix:4+shorter:7
    WHEN 3  THEN  -2.301 + 0.81 * postcode_rarity -- prefix:4
    WHEN 4  THEN  -0.237 - 0.02 * postcode_rarity -- differs
  END
-- Agreements that say more, or less, together than apart.
+ CASE WHEN last_name_level = 1 AND postcode_level = 1 THEN -1.090 ELSE 0 END
+ CASE WHEN birth_level = 1 AND postcode_level = 1 THEN -0.703 ELSE 0 END

