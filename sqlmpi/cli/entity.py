"""`sqlmpi entity`: working on single people of the register."""

from __future__ import annotations

import getpass
import json
import sys
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sqlmpi.cli import options as o
from sqlmpi.errors import Refusal

if TYPE_CHECKING:
    from sqlmpi.db.session import Session
    from sqlmpi.workflows.entities import Change, Index

entity = typer.Typer(
    help="Find, see, add, correct and erase people in the register's latest year.",
    no_args_is_help=True,
)
Entity = Annotated[str, typer.Argument(metavar="ENTITY", help="Its id, or one of its SOURCE:ID.")]
Records = Annotated[list[str], typer.Argument(metavar="SOURCE:ID...", help="The records.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Reason = Annotated[str, typer.Option(help="Why. It is recorded.")]
By = Annotated[str | None, typer.Option(help="Who does this; by default, your login.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do not ask.")]
Most = Annotated[int, typer.Option(min=1, max=50, help="How many entities to list, at most.")]


@entity.command()
def find(
    values: Annotated[
        list[str] | None, typer.Argument(metavar="ATTRIBUTE=VALUE...", help="What is known.")
    ] = None,
    file: Annotated[
        Path | None, typer.Option(help="A file of queries, with a column for each attribute.")
    ] = None,
    out: Annotated[Path | None, typer.Option(help="Write the matches: .csv or .parquet.")] = None,
    most: Most = 10,
    as_json: Json = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """List the likeliest entities, best first. Typing errors are allowed for."""
    from sqlmpi.files.output import check_targets
    from sqlmpi.report import entity as said
    from sqlmpi.workflows.entities.rows import write_rows

    given = [each.partition("=") for each in values or ()]
    if bool(file) == bool(given) or not all(mark for _, mark, _ in given):
        raise typer.BadParameter("give values as ATTRIBUTE=VALUE, or else --file")
    if len({name for name, _, _ in given}) < len(given):
        raise typer.BadParameter("give each attribute once")
    check_targets([out], filter(None, [file]))
    index = _index(project, models)
    with index.visit(db) as session:
        if file:
            matches = index.find_all(session, file, most)
        else:
            matches = index.find(session, {name: value for name, _, value in given}, most)
    if out:
        write_rows(out, *said.match_rows(matches, numbered=bool(file)))
    if as_json or not out:
        _say(matches if as_json else None, said.match_lines(matches))


@entity.command()
def query(
    attributes: Annotated[list[str], typer.Argument(help="What will be given.")],
    year: Annotated[int | None, typer.Option(help="The register's latest year.")] = None,
    dialect: Annotated[str, typer.Option(help="oracle or duckdb.")] = "oracle",
    most: Most = 10,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Print the SQL of `find`: one query, with a bind variable for each attribute."""
    print(_index(project, models).query(dialect, year, attributes, most))


@entity.command()
def show(
    named: Entity,
    as_json: Json = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Show an entity's golden record, its records, their links, and its history."""
    from sqlmpi.report.entity import entity_lines

    index = _index(project, models)
    with index.visit(db) as session:
        shown = index.show(session, named)
    _say(shown if as_json else None, entity_lines(shown))


@entity.command()
def add(
    source: Annotated[str, typer.Argument(metavar="SOURCE", help="A source of the register.")],
    file: Annotated[Path, typer.Argument(metavar="FILE", help="Records, in its columns.")],
    out: Annotated[Path | None, typer.Option(help="Write their source, id and entity.")] = None,
    by: By = None,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Place new or changed records now. They last until their source has news of them."""
    from sqlmpi.files.output import check_targets
    from sqlmpi.report.entity import added_line
    from sqlmpi.workflows.entities.rows import write_rows

    check_targets([out], [file])
    index = _index(project, models)
    with index.visit(db, write=True) as session:
        added = index.add(session, source, file, by or getpass.getuser())
    if out:
        columns = {"source": "text", "id": "text", "entity": "big"}
        write_rows(out, columns, [[*map(row.get, columns)] for row in added if row["entity"]])
    print(added_line(added))


@entity.command()
def move(
    records: Records,
    to: Annotated[str, typer.Option(help="An entity, or `new`.")],
    reason: Reason,
    by: By = None,
    yes: Yes = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Move records to another entity, for good. `--to new` splits them off."""
    index = _index(project, models)
    _correct(index, db, lambda session: index.move(session, records, to), reason, by, yes)


@entity.command()
def merge(
    keep: Entity,
    other: Entity,
    reason: Reason,
    by: By = None,
    yes: Yes = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Make two entities one, under the id of the first."""
    index = _index(project, models)
    _correct(index, db, lambda session: index.merge(session, keep, other), reason, by, yes)


@entity.command()
def undo(
    correction: Annotated[int, typer.Argument(help="Its number, from `entity log`.")],
    reason: Reason,
    by: By = None,
    yes: Yes = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Take back a move, split or merge."""
    index = _index(project, models)
    _correct(index, db, lambda session: index.undo(session, correction), reason, by, yes)


@entity.command()
def erase(
    named: Entity,
    reason: Annotated[str, typer.Option(help="Why. It is recorded, so do not name the person.")],
    by: By = None,
    yes: Yes = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """Erase a person from every table and year, and keep their records out of later runs."""
    index = _index(project, models)
    _correct(index, db, lambda session: index.erase(session, named), reason, by, yes)


@entity.command()
def log(
    as_json: Json = False,
    db: o.DbOption = o.DATABASE,
    models: o.ModelsOption = None,
    project: o.ProjectOption = o.PROJECT,
) -> None:
    """List what was added, corrected and erased: when, by whom and why."""
    from sqlmpi.report.entity import log_lines

    index = _index(project, models)
    with index.visit(db) as session:
        entries = index.corrections(session)
    _say(entries if as_json else None, log_lines(entries))


@entity.command()
def compact(
    db: o.DbOption = o.DATABASE, models: o.ModelsOption = None, project: o.ProjectOption = o.PROJECT
) -> None:
    """Write a DuckDB file anew, without deleted rows. It ends an erasure that was cut short."""
    index = _index(project, models)
    with index.visit(db, write=True) as session:
        index.compact(session)


def _index(project: Path, models: Path | None) -> Index:
    from sqlmpi.workflows.entities import Index

    return Index(o.make_setup(project, None, models, None))


def _say(data: object, lines: Iterable[str]) -> None:
    from sqlmpi.report.tables import printable

    print("\n".join(map(printable, lines)) if data is None else json.dumps(data, indent=2))


def _correct(
    index: Index,
    db: str,
    preview: Callable[[Session], Change],
    reason: str,
    by: str | None,
    yes: bool,
) -> None:
    """The database is not held while the user thinks."""
    agreed = None
    if not yes:
        with index.visit(db) as session:
            agreed = preview(session)
        _say(None, agreed.lines)
        print("Go on? [y/N] ", end="", file=sys.stderr, flush=True)
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Refusal("Nothing was changed. Answer y, or give --yes.")
    with index.visit(db, write=True) as session:
        change = preview(session)
        if not agreed:
            _say(None, change.lines)
        elif agreed.token != change.token:
            raise Refusal("These entities have changed since you saw them. Run this again.")
        _say(None, index.apply(session, change, reason, by or getpass.getuser())["lines"])
