"""Working on a few people of the stored register: find, show, add, correct and erase."""
