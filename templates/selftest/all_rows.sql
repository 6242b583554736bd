-- Forget an earlier self-test that was cut short.
1 = 1
