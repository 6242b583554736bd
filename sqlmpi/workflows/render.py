"""What `sqlmpi render` prints."""

import hashlib
import os
import stat
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path

from sqlmpi.db.engines.oracle_login import parse, password_of
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Action, Kind, Script, Statement
from sqlmpi.db.storage import Storage
from sqlmpi.db.writers import writer_for
from sqlmpi.db.writers.base import CLOSING, SCRATCH, statement
from sqlmpi.db.writers.server import ServerWriter
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import Plan
from sqlmpi.plan.model import Model
from sqlmpi.steps.monitor import TOPICS
from sqlmpi.workflows.link import STAGES, add_stage
from sqlmpi.workflows.printing import as_script, header, printed
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.train import stored_models

ORACLE_STAGES = ("counts", "cleanup", "selftest")  # scripts beside the job, for a DBA


def render_script(
    setup: Setup, pairs: Sequence[str] | None, dialect: str, stage: str | None = None
) -> str:
    if stage and stage not in STAGES:
        choices = (*STAGES, "register", "recover", *ORACLE_STAGES)
        raise Refusal(f"There is no stage {stage}. {suggestion(stage, choices)}")
    renderer = setup.renderer(dialect)
    plan = _printable_plan(setup, pairs, renderer)
    stages = STAGES[: STAGES.index(stage) + 1] if stage else STAGES
    done = stage_actions(renderer, plan, _models(setup, plan) if "match" in stages else {}, stages)
    title = f"{stage or 'link'} {', '.join(plan.pairs)}"
    if stage:
        notes = header(renderer, plan, done[stage], staged=True)
        return as_script(renderer, title, _last_stage_alone(renderer, done), notes)
    actions = [action for own in done.values() for action in own]
    return printed(renderer, title, actions, header(renderer, plan, actions))


def stage_actions(
    renderer: Renderer, plan: Plan, models: Mapping[str, Model], stages: Sequence[str] = STAGES
) -> dict[str, list[Action]]:
    script, done = Script(renderer), {}
    for stage in stages:
        add_stage(script, stage, plan, models)
        done[stage] = script.take()
    return done


def _last_stage_alone(renderer: Renderer, stages: dict[str, list[Action]]) -> list[Statement]:
    """Each stage leaves a stamp among the names of the scratch, and the next one asks for it.

    It drops nothing that an earlier stage made, so that it can be run again.
    """
    stamps, digest, inherited, work = [], hashlib.sha256(), set[str](), []
    for number, actions in enumerate(stages.values(), 1):
        digest.update("".join(action.sql for action in actions).encode())
        stamps.append(renderer.tmp(f"stage {number} {digest.hexdigest()[:16]}"))
        work.append([a for a in actions if not (a.kind is Kind.DROP and a.name in inherited)])
        inherited |= {action.name for action in actions if action.kind in SCRATCH}
    stage, owned = list(stages)[-1], renderer.kept("sqlmpi_tables")
    writer, script = writer_for(renderer, staged=stamps[0]), Script(renderer)
    writer.assume([action for actions in work[:-1] for action in actions])
    script.section("Session")
    if stamps[1:]:
        script.check("run/enter.sql", stage=stage, stamp=stamps[-2])
        topics = TOPICS if stage == "monitor" else [stage]
        script.delete(renderer.tmp("metrics"), "run/earlier_figures.sql", stages=topics)
    script.delete(owned, "run/later_stages.sql", number=len(stamps))
    statements = writer.open() + writer.write(script.take())
    if stage == STAGES[-1]:
        return statements + writer.write(work[-1]) + writer.purge()
    script.section(CLOSING)
    script.insert(owned, "run/leave.sql", stamp=stamps[-1])
    return statements + writer.write(work[-1] + script.take()) + writer.leave()


def render_register(setup: Setup, dialect: str) -> str:
    from sqlmpi.workflows.register import register_actions

    renderer = setup.renderer(dialect)
    plan = _printable_plan(setup, None, renderer)
    actions, year, also_read = register_actions(setup, renderer, plan, _models(setup, plan))
    notes = header(renderer, plan, actions, also_read)
    return printed(renderer, f"the register of {year}", actions, notes)


def render_counts(setup: Setup, pair: str, earlier: Path | None) -> str:
    from sqlmpi.workflows.spool import Replay, closing_line

    replay, spool = Replay(setup, pair, earlier), f"{pair}_counts.txt"
    renderer, actions = replay.renderer, replay.next_actions()
    notes = [f"Spools {spool}, which holds counts and no personal value."]
    notes += header(renderer, replay.plan, actions)
    title = f"counts for training {pair}"
    return printed(renderer, title, actions, notes, spool, closing_line(pair))


def render_recovery(storage: Storage, dialect: str) -> str:
    renderer = Renderer(dialect, storage)
    if not isinstance(writer := writer_for(renderer), ServerWriter):
        raise Refusal("A run on DuckDB leaves no scratch. --stage recover is for Oracle and Spark.")
    notes = ["Drops the scratch that a stopped run has left. Published and durable tables stay."]
    return as_script(renderer, "recover", writer.open() + writer.recover() + writer.purge(), notes)


def render_cleanup(storage: Storage, durable: bool) -> str:
    renderer = Renderer("oracle", storage)
    notes = [
        f"Drops, with PURGE, the tables and views that {renderer.kept('sqlmpi_tables')} lists: "
        "the published results too, and with them their readers' grants.",
        f"{'That includes' if durable else 'It spares'} the durable ones, "
        f"{renderer.kept('sqlmpi_*')}: verdicts, approvals, metrics and entity ids.",
    ]
    return as_script(renderer, "clean up", removal(renderer, durable), notes)


def removal(renderer: Renderer, durable: bool) -> list[Statement]:
    """A session that removes sqlmpi's tables from Oracle."""
    writer = writer_for(renderer)
    assert isinstance(writer, ServerWriter)
    drop, last = (
        statement(renderer.text(f"oracle/{name}.sql", durable=durable), CLOSING)
        for name in ("cleanup", "last_table")
    )
    return [*writer.open(), *writer.recover(), drop, last, *writer.leave()]


def render_login(address: str) -> str:
    """The lines with which `sqlplus /nolog` logs in. They hold the password, and are for stdout."""
    login = parse(address)
    try:
        is_pipe = stat.S_ISFIFO(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        is_pipe = False
    if not is_pipe:
        raise Refusal(
            "--connect prints a password, so it writes only to a pipe. "
            "End the command with `| sqlplus -S -L /nolog`."
        )
    password = password_of(login) if login.user else ""
    if '"' in password + login.database or not (password + login.database).isprintable():
        raise Refusal("SQL*Plus takes no double quote or line break in a password or address.")
    return str(Renderer("oracle").macros("dialects/oracle/client.sql").connect(login, password))


def _printable_plan(setup: Setup, pairs: Sequence[str] | None, renderer: Renderer) -> Plan:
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


def _models(setup: Setup, plan: Plan) -> dict[str, Model]:
    models = stored_models(setup, plan, {})
    for name in (name for name in plan.pairs if name not in models):
        raise Refusal(
            f"Pair {name} has no model in {setup.models}. Train it with `sqlmpi train {name} "
            f"--db DB`; or, with no connection, run the script of `sqlmpi render {name} "
            f"--stage counts` and then `sqlmpi train {name} --counts FILE`."
        )
    return models
