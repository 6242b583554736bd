"""Deleting one person from every lasting table, in every year."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from sqlmpi.db.script import Joins
from sqlmpi.plan.register import NAME
from sqlmpi.review.verdict import JUDGED_TABLE, TABLE
from sqlmpi.steps.entity import place
from sqlmpi.steps.normalise import ERASED, prepare_erased
from sqlmpi.steps.register import people
from sqlmpi.steps.register.tables import Tables

Columns = Callable[[str], list[str]]  # of a lasting table; one that is not there has none
_COUPLE = ("left_no", "right_no")
# The register's tables, the columns that hold a record's number, and whether a row is of a year.
_NUMBERED = {
    **dict.fromkeys(("history", "versions", "spellings"), (("record_no",), True)),
    **dict.fromkeys(("links", "aside"), (_COUPLE, True)),
    **dict.fromkeys(("added", "moves", "events"), (("record_no",), False)),
    "heeded": (_COUPLE, False),
}


@dataclass(frozen=True)
class End:
    """Where a table names a record."""

    id: str
    source: str = ""
    source_column: str = ""
    year: str = ""
    pair: str = ""  # the rows of which it is true
    prefixed: bool = False  # it is written SOURCE:ID


def erase(
    tables: Tables, entity: int, years: Sequence[int], columns: Columns, entry: place.Entry
) -> None:
    script, stored = tables.script, tables.stored
    prepare_erased(script)
    tables.create("erase/spans", joins=Joins.WRITTEN, entity=entity)
    tables.create("erase/emptied")
    entries = tables.create("erase/entries", entity=entity)
    fused = _fuse_without(tables, years)
    renamed = dict(_renamed(tables, columns))
    with script.together():
        tables.delete(stored("people"), "erase/people")
        people.store_people(tables, fused)
        for name, (numbers, dated) in _NUMBERED.items():
            given = {"table": name, "columns": numbers, "year": "load_year" * dated}
            tables.delete(stored(name), "erase/by_number", **given)
        tables.delete(stored("keys"), "erase/keys")
        tables.delete(stored("events"), "erase/events", entity=entity)
        tables.delete(stored("corrections"), "erase/reasons")
        tables.insert(stored("corrections"), "copy", sentence="They stay.", origin=entries)
        for name, ends in _named(tables):
            if columns(name):
                tables.delete(script.kept(name), "erase/by_id", table=name, ends=ends)
        for table, rows in renamed.items():
            tables.insert(table, "copy", sentence="The others stay.", origin=rows)
        _prune(tables, columns)
        tables.insert(script.kept(ERASED), "erase/digests")
        place.enter(tables, entry)
    script.drop(script.tmp("dictionary"))
    people.count_again(tables)
    with script.together():
        people.count_holders(tables)


def _fuse_without(tables: Tables, years: Sequence[int]) -> str:
    """In an earlier year, a record of theirs may have lain in someone else's entity."""
    fused = tables.own("fused_again")
    for year in years:
        then = Tables(tables.script, replace(tables.register, year=year))
        then.create("erase/placed")
        given: dict[str, Any] = {
            "sentence": f"The people of {year}.",
            "origin": place.fuse_again(then),
        }
        if year == years[0]:
            tables.create("copy", "fused_again", **given)
        else:
            tables.insert(fused, "copy", **given)
    return fused


def _renamed(tables: Tables, columns: Columns) -> Iterator[tuple[str, str]]:
    for name, pair in tables.register.plan.pairs.items():
        if pair.dedupe and columns(f"entity_{name}"):
            table, source = tables.script.kept("entity", name), pair.spec.left
            yield (
                table,
                tables.create("erase/renamed", f"renamed_{name}", table=table, source=source),
            )


def _named(tables: Tables) -> Iterator[tuple[str, list[End]]]:
    """The tables of pairs and of review, which name records by their ids."""
    project, sides = tables.register.plan.project, ("left", "right")
    yield TABLE, [End(f"{side}_id", source_column=f"{side}_source") for side in sides]
    yield JUDGED_TABLE, [End("record_id", source_column="source_name")]
    sampled = [End(f"{side}_id", pair=NAME, prefixed=True) for side in sides]
    for name in project.sources:
        yield f"{name}_records", [End("id", name, year="load_year")]
    for name, pair in project.pairs.items():
        ends = [End(f"{side}_id", getattr(pair, side), year=f"{side}_year") for side in sides]
        sampled += [replace(end, pair=name, year="") for end in ends]
        yield f"scored_{name}", ends
        yield f"entity_{name}", [End(column, pair.left) for column in ("record_id", "entity")]
    yield "sqlmpi_samples", sampled


def _prune(tables: Tables, columns: Columns) -> None:
    def coded(table: str) -> list[str]:
        return [name[2:] for name in columns(table) if name.startswith("c_")]

    kept, stored = tables.script.kept, tables.stored
    for name in coded(f"sqlmpi_{NAME}_versions"):
        added = name in coded(f"sqlmpi_{NAME}_added") and stored("added")
        held = {"name": name, "records": stored("versions"), "table": None, "added": added}
        tables.delete(stored("values"), "erase/unheld", column="attribute", **held)
        tables.delete(stored("holders"), "erase/unheld", column="term", **held)
    for source in tables.register.plan.project.sources:
        for name in coded(f"{source}_records"):
            values = kept(source, "values")
            held = {
                "name": name,
                "records": kept(source, "records"),
                "table": values,
                "added": None,
            }
            tables.delete(values, "erase/unheld", column="attribute", **held)
