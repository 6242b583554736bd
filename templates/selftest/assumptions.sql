{# What sqlmpi assumes of Oracle: each claim, and under it a condition that should hold. #}
{% macro near(value, wanted) %}ABS({{ value }} - {{ wanted }}) < 0.0001{% endmacro %}
-- names may be longer than 30 bytes
(SELECT 1 AS a_name_that_is_longer_than_thirty_bytes FROM dual) = 1
-- empty text is NULL, and || passes over NULL
TRIM(' ') IS NULL AND 'a' || NULL = 'a'
-- an ampersand stays itself
LENGTH('a&b') = 3
-- text sorts by its bytes
LEAST('a', 'B') = 'B' AND NOT {{ db.matches("'b'", "[A-Z]") }}
-- a date reads as ISO
TO_CHAR(DATE '2015-02-03') = '2015-02-03'
-- a number reads with a point
{{ db.text("1 / 2") }} = '0.5' AND {{ db.text(db.real(12.0)) }} = '12'
-- what is no number becomes NULL
{{ db.number("'x'") }} IS NULL AND {{ db.number("'1.5'") }} = 1.5
-- NUMBER is exact to 37 digits
MOD(18446744073709551615 * 99999999999999997, 1000) = 155
-- whole division rounds down
{{ db.div(7, 2) }} = 3
-- BINARY_DOUBLE reaches beyond NUMBER
{{ near("LN(EXP(400.0d))", 400) }}
-- GREATEST and LEAST agree on numbers of mixed types
GREATEST(1, 2.5d) = 2.5 AND LEAST(1, 2.5d) = 1
-- the hash of text is MD5
{{ db.digest("'a'") }} = 13375323
-- a list of texts is a table
(SELECT COUNT(*) FROM {{ db.texts(["a", "b"], "letter") }}) = 2
-- accents are folded, also those of NVARCHAR2 that the character set lacks
(SELECT {{ db.fold("val") }}
FROM (SELECT {{ db.column("national") }} AS val FROM (SELECT UNISTR('\00C7\00E3\00F8 \00DF\0219') AS national FROM dual))
) = 'CAO SSS'
-- a replacement replaces every match
{{ db.substitute("'A1B2'", "[0-9]", "") }} = 'AB'
-- a group of a match can be taken
{{ db.extract("'12 34'", "^([0-9]+) ([0-9]+)$", 2) }} = '34'
-- words are counted from one
{{ db.piece("'A B C'", " ", 2) }} = 'B' AND {{ db.piece("'A B C'", " ", -1) }} = 'C'
-- CROSS APPLY counts for each row
(SELECT SUM(p.pos) FROM (SELECT 3 AS wanted FROM dual UNION ALL SELECT 0 FROM dual) w {{ db.each("w.wanted", "p") }}) = 6
-- Soundex follows Knuth
{{ db.soundex("'ASHCRAFT'") }} = 'A261' AND {{ db.soundex("'PFISTER'") }} = 'P236'
-- EDIT_DISTANCE counts a transposition as two
{{ db.edit_distance("'MARTHA'", "'MARHTA'") }} = 2
-- JARO_WINKLER is between 0 and 1
{{ near(db.jaro_winkler("'MARTHA'", "'MARHTA'"), 0.9611) }}
-- JARO_WINKLER counts a prefix below 0.7 too
{{ near(db.jaro_winkler("'ABCCCCCCCCCC'", "'ABDDDDDDDDDD'"), 0.5556) }}
-- JARO_WINKLER rounds half-transpositions down
{{ near(db.jaro_winkler("'ABCDEF'", "'BCADEF'"), 0.9444) }}
-- JARO_WINKLER counts four letters of prefix at most
{{ near(db.jaro_winkler("'AAAAAAB'", "'AAAAAAC'"), 0.9429) }}
