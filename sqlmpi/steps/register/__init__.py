"""The steps that a pair does not have: lasting numbers, entities and their ids, fusion, rules."""
