"""Figures read from the database, as lines and pages."""
