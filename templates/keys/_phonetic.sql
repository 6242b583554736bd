{# Rules that make one letter of a run. Not every engine has back-references, and Oracle has nine groups. #}
{% set undoubled = [("(A)A+|(B)B+|(D)D+|(E)E+|(F)F+|(G)G+|(H)H+|(I)I+|(J)J+", "\\1\\2\\3\\4\\5\\6\\7\\8\\9"),
    ("(K)K+|(L)L+|(M)M+|(N)N+|(O)O+|(P)P+|(Q)Q+|(R)R+", "\\1\\2\\3\\4\\5\\6\\7\\8"),
    ("(S)S+|(T)T+|(U)U+|(V)V+|(W)W+|(X)X+|(Y)Y+|(Z)Z+", "\\1\\2\\3\\4\\5\\6\\7\\8")] %}
