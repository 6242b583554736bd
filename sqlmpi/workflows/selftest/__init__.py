"""The script with which a DBA proves sqlmpi on their own Oracle server."""

import contextlib
import importlib.metadata
import itertools
import tempfile
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from sqlmpi.db.engines import Rows, connect
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Script
from sqlmpi.db.sqlplus import Commands
from sqlmpi.db.storage import Storage
from sqlmpi.db.writers import writer_for
from sqlmpi.db.writers.base import CLOSING, statement
from sqlmpi.plan.model import Model
from sqlmpi.project import Project, load_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.printing import as_script
from sqlmpi.workflows.render import stage_actions
from sqlmpi.workflows.selftest import people
from sqlmpi.workflows.setup import Setup

PROJECT = Path(__file__).with_name("project.toml")
PAIR, PEOPLE, PREFIX = "one_two", 120, "selftest_"
SPOOL = "sqlmpi_selftest_spool.sql"
LINKS = {"left_id": "text", "right_id": "text", "method": "label", "probability": "real"}


def render_selftest(storage: Storage) -> str:
    """DuckDB trains and links now. The script does the same on Oracle, and compares."""
    project, sources = load_project(PROJECT), people.registers(PEOPLE)
    models, links = _on_duckdb(project, sources)
    renderer = Renderer("oracle", storage.model_copy(update={"prefix": storage.prefix + PREFIX}))
    script, kept, places = Script(renderer), renderer.kept, itertools.count(1)
    placed = {
        name: source.model_copy(update={"table": kept(name)})
        for name, source in project.sources.items()
    }
    setup = Setup(project.model_copy(update={"sources": placed}))
    plan = setup.plan(None, renderer)

    script.section("Assumptions")
    _table(script, "checks", "How each check ended.", {"place": "int", "outcome": "label", "claim": "label"})
    for assumption in renderer.text("selftest/assumptions.sql").split("-- ")[1:]:
        claim, _, condition = assumption.partition("\n")
        script.verbatim("selftest/assumption.sql", place=next(places), claim=claim, condition=condition)
    script.query("outcomes", "selftest/outcomes.sql")
    shown = next(places)
    script.section("Made-up data")
    for name, rows in sources.items():
        columns, cells = dict.fromkeys(rows[0], "label"), (row.values() for row in rows)
        _table(script, name, "A source of made-up people.", columns, cells)
    _table(script, "expected_links", "The links that DuckDB made.", LINKS, links.rows)
    _table(script, "spooled", "What a spool file held.", {"text": "text"})
    actions = script.take()
    actions += itertools.chain(*stage_actions(renderer, plan, models).values())

    script.section("Results")
    for claim, close in (("links", []), ("probabilities", ["probability"])):
        tables = (kept("link", PAIR), kept("expected_links"))
        _compare(script, places, claim, *tables, list(LINKS)[:-1], close)
    writer = writer_for(renderer)
    statements = writer.open() + writer.write(actions + script.take()) + writer.purge()
    spooling = renderer.text("selftest/spool.txt", file=SPOOL)
    statements.append(Commands("Report", "Spool a row as counts are, and read it back.", spooling))
    script.section("Report")
    script.insert(kept("checks"), "selftest/spooled.sql", place=next(places))
    version = importlib.metadata.version("sqlmpi")
    script.query("report", "selftest/report.sql", version=version, shown=shown)
    statements += writer.write(script.take())
    statements.append(statement(renderer.text("selftest/verdict.sql"), CLOSING))
    notes = [
        "Checks what sqlmpi assumes of Oracle and SQL*Plus, links two small made-up registers, and "
        "compares the results with DuckDB's. It ends with a report, and exits with 0 if all pass.",
        f"Reads no table of yours. Makes tables named {kept('*')}, and drops them. Leaves the "
        f"file {SPOOL} in the current folder.",
    ]
    return as_script(renderer, "self-test", statements, notes, closing="All checks passed.")


def _on_duckdb(
    project: Project, sources: dict[str, list[people.Row]]
) -> tuple[dict[str, Model], Rows]:
    with (
        tempfile.TemporaryDirectory() as folder,
        contextlib.closing(connect(f"{folder}/selftest.duckdb")) as engine,
    ):
        people.write(sources, Path(folder))
        with Linkage(Setup(project, Path(folder)), engine) as linkage:
            linkage.run_to()
            links = linkage.session.ask("selftest/read.sql", table=f"link_{PAIR}", columns=LINKS)
        return linkage.models, links


def _table(
    script: Script,
    name: str,
    sentence: str,
    types: Mapping[str, str],
    rows: Iterable[Iterable[object]] = (),
) -> None:
    script.lasting_table(script.kept(name), sentence, types)
    script.delete(script.kept(name), "selftest/all_rows.sql")
    if rows := list(rows):
        script.insert(script.kept(name), "selftest/rows.sql", rows=rows)


def _compare(
    script: Script,
    places: Iterator[int],
    what: str,
    found: str,
    expected: str,
    equal: Sequence[str],
    close: Sequence[str] = (),
) -> None:
    claim = f"the {what} are those of DuckDB"
    compared = {"found": found, "expected": expected, "equal": equal, "close": close}
    script.insert(
        script.kept("checks"), "selftest/same.sql", place=next(places), claim=claim, **compared
    )
