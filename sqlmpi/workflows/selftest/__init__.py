"""The script with which a DBA proves sqlmpi on their own Oracle server."""

import contextlib
import tempfile
from pathlib import Path

from sqlmpi.db.engines import MEMORY, connect
from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Statement
from sqlmpi.db.storage import Storage
from sqlmpi.project import load_project
from sqlmpi.script import Script
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.selftest import people
from sqlmpi.workflows.setup import Setup

PROJECT = Path(__file__).with_name("project.toml")
PAIR, PEOPLE, PREFIX = "one_two", 120, "selftest_"


def selftest(storage: Storage) -> tuple[Renderer, list[Statement]]:
    """DuckDB trains and links now; the statements do the same on Oracle, and compare."""
    project, sources = load_project(PROJECT), people.registers(PEOPLE)
    with tempfile.TemporaryDirectory() as folder, contextlib.closing(connect(MEMORY)) as engine:
        people.write(sources, Path(folder))
        with Linkage(Setup(project, Path(folder)), engine) as job:
            job.run_to()
            query = job.renderer.text(
                "publish/links.sql", pair=job.plan.pairs[PAIR], published=False, in_order=True
            )
            links = engine.fetch(query).rows

    renderer = Renderer("oracle", storage.model_copy(update={"prefix": storage.prefix + PREFIX}))
    placed = {
        name: source.model_copy(update={"table": renderer.kept(name)})
        for name, source in project.sources.items()
    }
    plan = Setup(project.model_copy(update={"sources": placed})).plan(None, renderer)
    tables = {renderer.kept(name): rows for name, rows in sources.items()}
    return renderer, [
        *renderer.session("selftest"),
        *renderer.render("oracle/assumptions.sql", "selftest", sources=tables),
        *Script(plan, renderer).whole(job.models),
        *renderer.render("oracle/verdict.sql", "selftest", pair=PAIR, links=links),
    ]
