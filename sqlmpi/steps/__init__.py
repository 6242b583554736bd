"""A module for each stage: which statements it adds to a script, with what values."""
