"""The options that several commands share, and what is made of them."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from sqlmpi.workflows import database

if TYPE_CHECKING:
    from sqlmpi.db.storage import Storage
    from sqlmpi.workflows.link import Linkage
    from sqlmpi.workflows.setup import Setup

PROJECT = Path("sqlmpi.toml")
DATABASE = database.DATABASE


def _database(context: typer.Context, db: str) -> str:
    source = context.get_parameter_source("db")
    return database.default_database() if source and source.name == "DEFAULT" else db


PairArgument = Annotated[str, typer.Argument(metavar="PAIR", help="A pair of the project file.")]
PairsArgument = Annotated[
    list[str], typer.Argument(metavar="PAIR...", help="One or more pairs of the project file.")
]
AnyPairArgument = Annotated[
    str | None,
    typer.Argument(metavar="[PAIR]", help="A pair of the project file; by default, all."),
]
ProjectOption = Annotated[Path, typer.Option("--project", help="The project file.")]
DataOption = Annotated[
    Path | None, typer.Option("--data", help="The folder of the sources' files.", file_okay=False)
]
ModelsOption = Annotated[
    Path | None, typer.Option("--models", help="The folder of trained models.", file_okay=False)
]
YearOption = Annotated[
    list[str] | None,
    typer.Option("--year", help="2015 for every source, or NAME=2014 for one. May be repeated."),
]
DbOption = Annotated[
    str,
    typer.Option(
        "--db",
        envvar="SQLMPI_DB",
        callback=_database,
        help="A DuckDB file, :memory:, or a server's address.",
    ),
]
MemoryOption = Annotated[
    str | None, typer.Option("--memory", help="DuckDB's memory limit, such as 4GB.")
]
RunOption = Annotated[int | None, typer.Option(min=1, help="A run's number; by default, the last.")]
ByOption = Annotated[str | None, typer.Option(help="Who approves; by default, your login.")]
ReviewerOption = Annotated[
    str | None, typer.Option("--reviewer", help="Whose verdicts these are; by default, your login.")
]


def make_setup(
    project: Path, data: Path | None, models: Path | None, years: Sequence[str] | None
) -> Setup:
    """Folders that the project file names are relative to it."""
    from sqlmpi.plan import EVERY_SOURCE
    from sqlmpi.project import load_project
    from sqlmpi.workflows.setup import Setup

    chosen = {}
    for text in years or ():
        if not (parts := re.fullmatch(r"(?:(\w+)=)?([1-9][0-9]{3})", text.strip())):
            raise typer.BadParameter("write 2015, or NAME=2014 for one source", param_hint="--year")
        chosen[parts[1] or EVERY_SOURCE] = int(parts[2])
    loaded, home = load_project(project), project.parent
    return Setup(
        loaded,
        data or home / loaded.data,
        models or home / loaded.models,
        chosen,
        home / "templates",
    )


@contextlib.contextmanager
def open_job(
    setup: Setup, pairs: Sequence[str] | None, db: str, memory: str | None = None
) -> Iterator[Linkage]:
    from sqlmpi.cli.progress import Lines
    from sqlmpi.db.engines import connect
    from sqlmpi.workflows.link import Linkage

    with (
        contextlib.closing(connect(db, memory)) as engine,
        Linkage(setup, engine, pairs, Lines()) as job,
    ):
        yield job


def file_of_each(pairs: Sequence[str], path: Path, option: str) -> dict[str, Path]:
    """`{pair}` in a file's name stands for the name of each pair."""
    files = {pair: Path(str(path).replace("{pair}", pair)) for pair in pairs}
    if len(set(files.values())) < len(files):
        raise typer.BadParameter("for several pairs, put {pair} in the name", param_hint=option)
    return files


def existing(db: str) -> str:
    """For a command that keeps nothing: no default database file is made just for it."""
    return ":memory:" if db == DATABASE and not Path(db).exists() else db


def storage_of(project: Path) -> Storage | None:
    """The project file only says where the tables are, so the default one need not exist."""
    from sqlmpi.project import load_project

    return None if project == PROJECT and not project.exists() else load_project(project).storage
