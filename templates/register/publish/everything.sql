-- The verdicts that the last build heeded give way.
1 = 1
