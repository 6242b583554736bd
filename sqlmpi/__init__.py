"""Record linkage computed in SQL, inside the database that holds the records."""

from typing import TYPE_CHECKING

from sqlmpi.errors import Refusal

__all__ = [
    "Comparison",
    "Entity",
    "Explanation",
    "Outcome",
    "Preview",
    "Project",
    "Refusal",
    "Result",
    "link",
]

if TYPE_CHECKING:
    from sqlmpi.api import Comparison, Entity, Explanation, Outcome, Preview, Project, Result, link
else:

    def __getattr__(name: str) -> object:
        # Loaded on first use, so that the command line starts without DuckDB and Arrow.
        if name not in __all__:
            raise AttributeError(f"module 'sqlmpi' has no attribute {name!r}")
        from sqlmpi import api

        return getattr(api, name)
