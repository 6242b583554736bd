"""What `sqlmpi render` prints."""

import sys
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Statement
from sqlmpi.db.sqlplus import safe_comment, safe_statement
from sqlmpi.db.storage import Storage
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import Plan
from sqlmpi.plan.model import Model
from sqlmpi.script import STAGES, Script
from sqlmpi.workflows.setup import Setup

ORACLE_STAGES = ("counts", "cleanup", "selftest")  # scripts beside the job, for a DBA


def render_script(
    setup: Setup, pairs: Sequence[str] | None, dialect: str, stage: str | None = None
) -> str:
    if stage and stage not in STAGES:
        choices = (*STAGES, "register", *ORACLE_STAGES)
        raise Refusal(f"There is no stage {stage}. {suggestion(stage, choices)}")
    renderer = Renderer(dialect, setup.project.storage, staged=stage is not None)
    plan = printable_plan(setup, pairs, renderer)
    script = Script(plan, renderer)
    if stage:
        needed = STAGES.index(stage) >= STAGES.index("match")
        statements = script.only(stage, stored_models(setup, plan) if needed else {})
    else:
        statements = script.whole(stored_models(setup, plan))
    return as_script(renderer, statements, f"{stage or 'link'} {', '.join(plan.pairs)}", plan)


def render_register(setup: Setup, dialect: str) -> str:
    from sqlmpi.plan.register import plan_register
    from sqlmpi.steps.register_script import RegisterScript

    renderer = Renderer(dialect, setup.project.storage)
    plan = printable_plan(setup, None, renderer)
    register = plan_register(plan, setup.years, setup.place(renderer), renderer)
    script = RegisterScript(Script(plan, renderer), register)
    notes = (
        [f"Reads the matrix {table}."]
        if (table := register.matrix and register.matrix.table)
        else []
    )
    statements = script.whole(stored_models(setup, plan))
    return as_script(renderer, statements, f"the register of {register.year}", plan, notes)


def render_counts(setup: Setup, pair: str, earlier: Path | None) -> str:
    from sqlmpi.workflows.spool import Replay, closing_line

    job, spool = Replay(setup, pair, earlier), f"{pair}_counts.txt"
    notes = [f"Spools {spool}, which holds counts and no personal value."]
    title, closing = f"counts for training {pair}", closing_line(pair)
    statements = job.next_script()
    return as_script(job.renderer, statements, title, job.plan, notes, spool=spool, closing=closing)


def render_cleanup(storage: Storage, durable: bool) -> str:
    renderer = Renderer("oracle", storage)
    statements = renderer.session("cleanup")
    statements += renderer.render("oracle/cleanup.sql", "cleanup", durable=durable)
    notes = [
        f"Drops, with PURGE, the tables and views that {renderer.kept('sqlmpi_tables')} lists.",
        f"{'That includes' if durable else 'It spares'} the durable ones, "
        f"{renderer.kept('sqlmpi_*')}: verdicts, approvals, metrics and entity ids.",
    ]
    return as_script(renderer, statements, "clean up", notes=notes)


def render_selftest(storage: Storage) -> str:
    from sqlmpi.workflows.selftest import selftest

    renderer, statements = selftest(storage)
    notes = [
        "Checks what sqlmpi assumes of Oracle, links two small made-up registers, and compares the",
        "links with DuckDB's. Prints pass or FAIL for each, and exits with 0 only if all pass.",
        f"Reads no table of yours. Makes tables named {renderer.kept('*')}, and drops them.",
    ]
    quiet = [replace(each, label="") for each in statements]
    return as_script(renderer, quiet, "self-test", notes=notes, closing="All checks passed.")


def as_script(
    renderer: Renderer,
    statements: Sequence[Statement],
    title: str,
    plan: Plan | None = None,
    notes: Sequence[str] = (),
    **about: str,
) -> str:
    """Statements as the text that the engine's own client runs."""
    if renderer.dialect == "oracle":
        statements = list(map(safe_statement, statements))
        if plan:
            header = renderer.text("oracle/header.txt", plan=plan, statements=statements)
            notes = [*notes, *header.strip().splitlines()]
        notes = list(map(safe_comment, notes))
    return renderer.script(statements, title=f"sqlmpi: {title}", notes=notes, plan=plan, **about)


def printable_plan(setup: Setup, pairs: Sequence[str] | None, renderer: Renderer) -> Plan:
    plan = setup.plan(pairs, renderer)
    for source in plan.sources.values():
        if source.layout and source.layout.copied:
            raise Refusal(
                f"Source {source.name}: a script cannot read {source.layout.origin} as it is. "
                "Save it as UTF-8 CSV or Parquet, or use `sqlmpi run`."
            )
    for note in plan.notes:
        print(note, file=sys.stderr)
    return plan


def stored_models(setup: Setup, plan: Plan) -> dict[str, Model]:
    models = {}
    for name, pair in plan.pairs.items():
        if not (model := setup.stored_model(pair)):
            raise Refusal(
                f"Pair {name} has no model in {setup.models}. Train it with `sqlmpi train {name} "
                f"--db DB`; or, with no connection, run the script of `sqlmpi render {name} "
                f"--stage counts` and then `sqlmpi train {name} --counts FILE`."
            )
        models[name] = model
    return models
