"""The database that every interface uses when none is named."""

from pathlib import Path

DATABASE = "sqlmpi.duckdb"
_MAKES_DATABASE = "out/sqlmpi.duckdb"


def default_database() -> str:
    """A project whose only database is the one that make kept in out/ goes on with that one."""
    only_makes = not Path(DATABASE).exists() and Path(_MAKES_DATABASE).exists()
    return _MAKES_DATABASE if only_makes else DATABASE
