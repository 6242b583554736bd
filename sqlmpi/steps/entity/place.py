"""Putting a few records into other entities of the stored year, and fusing those again."""

import contextlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sqlmpi.db.script import Joins
from sqlmpi.review.verdict import Verdict
from sqlmpi.steps import verdicts as verdict_steps
from sqlmpi.steps.register import people
from sqlmpi.steps.register.tables import HISTORY, Tables
from sqlmpi.steps.review import give

Numbers = tuple[int, int]


@dataclass(frozen=True)
class Entry:
    """A row of the table of corrections."""

    number: int
    action: str
    by: str
    at: str
    reason: str | None
    mark: str
    undoes: int | None = None


def fuse_again(tables: Tables) -> str:
    """A view of the people whom `placed` changes. That has each record's from_entity, to_entity
    and codes."""
    tables.create("correct/touched")
    tables.create("correct/lodged", joins=Joins.WRITTEN)
    tables.view("correct/records")
    tables.view("correct/owners", present=1)
    tables.view("correct/owners", "away", present=0)
    tables.view("correct/reissues", "events")
    tables.script.drop(dictionary := tables.script.tmp("dictionary"))
    tables.script.view(dictionary, "register/correct/dictionary.sql", **tables.values())
    people.fuse(tables)
    return tables.view("publish/people", "new_people")


def enter(tables: Tables, entry: Entry) -> None:
    tables.insert(tables.stored("corrections"), "correct/entry", entry=entry)


def replace(tables: Tables, name: str, column: str, table: str) -> None:
    """Deletes the year's stored rows whose `column` is in the scratch `table`."""
    tables.delete(tables.stored(name), "correct/replaced", column=column, table=table)


@contextlib.contextmanager
def publishing(tables: Tables, entry: Entry) -> Iterator[None]:
    """Stores `placed`, and what the caller adds, all at once."""
    stored, fused = tables.stored, fuse_again(tables)
    load = tables.create("correct/load")
    with tables.script.together():
        yield
        replace(tables, "history", "record_no", "placed")
        tables.insert(stored("history"), "correct/history", into=HISTORY)
        replace(tables, "people", "entity", "touched")
        people.store_people(tables, fused)
        tables.insert(stored("events"), "correct/events")
        tables.delete(stored("loads"), "publish/of_the_year", only=None)
        tables.insert(stored("loads"), "copy", sentence="Store it.", origin=load)
        tables.insert(stored("moves"), "correct/moves", entry=entry)
        enter(tables, entry)


def move(
    tables: Tables,
    entry: Entry,
    moves: Sequence[Numbers],
    verdicts: Sequence[Verdict],
    links: Sequence[Numbers],
) -> None:
    """`moves` are records and their new entities. An undo takes its `links` away."""
    script = tables.script
    given = give(script, "moves", {"record_no": "int", "to_entity": "big"}, moves)
    tables.create("correct/placed", joins=Joins.WRITTEN, given=given)
    linked = give(script, "links", {"one_no": "int", "other_no": "int"}, links)
    offered = verdict_steps.offer(script, verdicts)
    with publishing(tables, entry):
        verdict_steps.add(script, offered)
        if entry.undoes:
            tables.delete(tables.stored("links"), "correct/unlinked", given=linked)
        else:
            tables.insert(tables.stored("links"), "correct/links", given=linked)
