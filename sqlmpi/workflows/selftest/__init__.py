"""The script with which a DBA proves sqlmpi on their own Oracle server."""

import contextlib
import importlib.metadata
import itertools
import tempfile
from collections import deque
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

from sqlmpi.db.engines import connect
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Script
from sqlmpi.db.sqlplus import Commands
from sqlmpi.db.storage import Storage
from sqlmpi.db.writers import writer_for
from sqlmpi.db.writers.base import CLOSING, statement
from sqlmpi.project import load_project
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.printing import as_script
from sqlmpi.workflows.register import Builder, register_actions
from sqlmpi.workflows.render import stage_actions
from sqlmpi.workflows.selftest import entities, people
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.train import stored_models

PROJECT, REGISTER = (Path(__file__).with_name(f"{name}.toml") for name in ("project", "register"))
PAIR, PEOPLE, PREFIX = "one_two", 120, "selftest_"
SPOOL = "sqlmpi_selftest_spool.sql"
CHECKS = {"place": "int", "outcome": "label", "claim": "label"}
LINKS = {"left_id": "text", "right_id": "text", "method": "label"}
# What is compared with DuckDB's: the view that shows it, and its columns.
COMPARED = {
    "links": (f"link_{PAIR}", LINKS),
    # Most probabilities are next to 1, and only their weights show a comparison that went wrong.
    "probabilities": (f"scored_{PAIR}", LINKS | {"probability": "real", "weight": "big"}),
    "entities": (
        "register_records",
        {"source_name": "label", "record_id": "text", "entity": "big"},
    ),
    "residents": ("register_residents", {"entity": "big"}),
}
ROUNDING = {"probability": 0.001, "weight": 1}  # by how much two engines may differ


def render_selftest(storage: Storage) -> str:
    """DuckDB trains, links and builds a register now. The script does the same, and compares."""
    renderer = Renderer(
        "oracle", storage.model_copy(update={"prefix": storage.prefix + PREFIX, "trace": True})
    )
    script, kept, writer = Script(renderer), renderer.kept, writer_for(renderer)
    assumed = _check_assumptions(script)
    script.section("Made-up data")
    _table(script, "spooled", "What a spool file held.", {"text": "text"})
    sources = people.registers(PEOPLE)
    for name, rows in sources.items():
        columns, cells = dict.fromkeys(rows[0], "label"), (row.values() for row in rows)
        _table(script, name, "A source of made-up people.", columns, cells)
    with tempfile.TemporaryDirectory() as folder:
        people.write(sources, Path(folder))
        setup = _setup(Path(folder), renderer)
        answers = _expect(script, setup, sources["one"])
        plan = setup.plan(None, renderer)
        models = stored_models(setup, plan, {})
        linking = itertools.chain(*stage_actions(renderer, plan, models).values())
        registering, _, _ = register_actions(setup, renderer, plan, models)
        project = setup.project.model_copy(update={"storage": renderer.storage})
        first = assumed + 1 + len(COMPARED)
        editing = entities.rehearse(replace(setup, project=project), answers, sources["one"], first)
    statements = writer.open() + writer.write(script.take())
    for actions in (list(linking), registering):
        statements += writer.write(actions) + writer.purge()
    statements += editing

    spooling = renderer.text("selftest/spool.txt", file=SPOOL)
    statements.append(Commands("Report", "Spool a row as counts are, and read it back.", spooling))
    script.section("Report")
    script.insert(kept("checks"), "selftest/spooled.sql", place=assumed + 1)
    for place, (what, (view, columns)) in enumerate(COMPARED.items(), assumed + 2):
        compared: dict[str, Any] = {"what": what, "view": kept(view), "columns": columns}
        script.insert(kept("checks"), "selftest/same.sql", place=place, near=ROUNDING, **compared)
    version = importlib.metadata.version("sqlmpi")
    script.query("report", "selftest/report.sql", version=version, shown=assumed)
    statements += writer.write(script.take())
    statements.append(statement(renderer.text("selftest/verdict.sql"), CLOSING))
    notes = [
        "Checks what sqlmpi assumes of Oracle and SQL*Plus, links two made-up sources, builds "
        "their register, runs the entity commands, and compares with DuckDB. Ends with a "
        "report, and fails if a check did.",
        f"Reads no table of yours. Makes tables named {kept('*')}, and drops them. Leaves the "
        f"file {SPOOL} in the current folder.",
    ]
    return as_script(renderer, "self-test", statements, notes, closing="All checks passed.")


def _check_assumptions(script: Script) -> int:
    script.section("Assumptions")
    _table(script, "checks", "How each check ended.", CHECKS)
    assumptions = script.renderer.text("selftest/assumptions.sql").split("-- ")[1:]
    for place, assumption in enumerate(assumptions, 1):
        claim, _, condition = assumption.partition("\n")
        script.verbatim("selftest/assumption.sql", place=place, claim=claim, condition=condition)
    script.query("outcomes", "selftest/outcomes.sql")
    return len(assumptions)


def _setup(folder: Path, renderer: Renderer) -> Setup:
    """Its sources are the files in the folder, and on Oracle the self-test's own tables."""
    text = "\n".join(path.read_text(encoding="utf-8") for path in (PROJECT, REGISTER))
    text = "year = 2015\n" + text.replace('table = "', f'table = "{renderer.storage.prefix}')
    (path := folder / "sqlmpi.toml").write_text(text, encoding="utf-8")
    return Setup(load_project(path), folder, folder / "models")


def _expect(script: Script, setup: Setup, known: Sequence[people.Row]) -> deque[Any]:
    """Does the work on DuckDB, and has the script keep its results. Gives the commands' answers."""
    with contextlib.closing(connect(str(setup.data / "selftest.duckdb"))) as engine:
        with Linkage(setup, engine) as linkage:
            linkage.run_to()
        with setup.session(engine) as session:
            Builder(session, setup, setup.plan(None, session.renderer, engine)).build()
        answers = entities.note_answers(setup, engine, known)
        with setup.session(engine) as session:
            for what, (view, columns) in COMPARED.items():
                rows = session.ask("selftest/read.sql", table=view, columns=columns).rows
                _table(script, f"expected_{what}", f"The {what} on DuckDB.", columns, rows)
    return answers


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
