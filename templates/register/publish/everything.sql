-- The {{ what }} of the last build give way.
1 = 1
