"""Writing a query's rows to a file."""

from pathlib import Path
from typing import Any

from sqlmpi.db.script import Statement
from sqlmpi.db.session import Session
from sqlmpi.files.output import replacing

SORTED_UP_TO = 100_000  # rows; sorting more would cost more than it is worth


def export(session: Session, path: Path, template: str, /, **values: Any) -> None:
    """The file is replaced whole, or not at all."""
    session.run()
    query = session.sql(template, **values)
    session.progress.starting(Statement("Export", f"Write {path.name}.", query))
    with replacing(path) as draft:
        session.engine.export(query, draft)
