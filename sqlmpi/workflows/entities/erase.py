"""Erasing one person."""

from functools import partial
from pathlib import Path

from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.files.output import replacing
from sqlmpi.steps.entity import erase as steps
from sqlmpi.workflows.entities import show
from sqlmpi.workflows.entities.correct import Change, new_entry
from sqlmpi.workflows.entities.stored import Row, Stored
from sqlmpi.workflows.verdicts import collect, columns_of

BEYOND_REACH = (
    "sqlmpi cannot reach the sources, files that it has written or you have exported, backups, "
    "or a server's redo, undo and recycle bin. Erase the person there too."
)


def preview(stored: Stored, session: Session, named: show.Named) -> Change:
    records = show.resolve(stored, session, named)
    lines = [f"Entity {records[0].entity} will be erased from every year. This cannot be undone."]
    lines += [f"  {each}: {show.summary(stored, each)}" for each in records]
    return Change("erase", lines, records)


def apply(stored: Stored, session: Session, change: Change, reason: str, by: str) -> Row:
    entry, _ = new_entry(stored, session, "erase", by, reason)
    collect(session)
    years = [int(row["load_year"]) for row in stored.ask(session, "recall/years")]
    entity, columns = change.records[0].entity, partial(columns_of, session)
    steps.erase(stored.tables(session), entity, years, columns, entry)
    session.run()
    try:
        compact(session)
    except Refusal as refusal:
        raise Refusal(
            f"The person is erased from all tables, but not yet from the file's bytes. {refusal} "
            "Then run `sqlmpi entity compact`."
        ) from None
    lines = [f"Erased {len(change.records)} records, as correction {entry.number}.", BEYOND_REACH]
    return {"correction": entry.number, "entity": None, "lines": lines}


def compact(session: Session) -> None:
    """Replaces a DuckDB file by a copy, which has no deleted row. The session must then end."""
    engine = session.engine
    if engine.dialect != "duckdb" or not (address := getattr(engine, "address", None)):
        return
    say = session.renderer.macros("dialects/duckdb/_rewrite.sql")
    engine.execute(say.checkpoint())
    [(name,)] = engine.fetch(say.name()).rows
    with replacing(Path(address).resolve()) as draft:
        for statement in (say.attach(str(draft)), say.copy(name), say.detach()):
            engine.execute(statement)
