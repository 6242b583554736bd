"""A pair's published result, read without its source files."""

import contextlib
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from sqlmpi.db.engines import connect, is_server
from sqlmpi.db.progress import Progress
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import EVERY_SOURCE
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan, plan_pair
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.review.store import has_table
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.setup import Setup


@contextlib.contextmanager
def visit(
    setup: Setup,
    db: str,
    write: bool = False,
    pairs: Sequence[str] = (),
    progress: Progress | None = None,
    memory: str | None = None,
) -> Iterator[Linkage]:
    """A job whose scratch tables are apart from those of any run or other reviewer."""
    if write and not pairs and not is_server(db) and not Path(db).exists():
        raise Refusal(f"There is no database {db}. Name the --db that a run wrote.")
    with (
        contextlib.closing(connect(db, memory, read_only=not write)) as engine,
        Linkage(setup, engine, pairs, progress, area=f"tmp{secrets.token_hex(2)}") as job,
    ):
        yield job


@dataclass(frozen=True)
class Result:
    """Equal for as long as the pair's published rows are."""

    name: str
    left_year: int
    right_year: int
    links: int
    for_review: int
    by_verdict: int
    logits: Any = field(repr=False)


def check_name(setup: Setup, name: str) -> None:
    if name not in setup.project.pairs:
        raise Refusal(f"The project has no pair {name}. {suggestion(name, setup.project.pairs)}")


def find_result(job: Linkage, name: str) -> Result | None:
    """The result for the years of --year, and otherwise for the latest."""
    check_name(job.setup, name)
    if not has_table(job, "scored", name):
        return None
    spec, years = job.setup.project.pairs[name], job.setup.years
    left, right = (
        years.get(source) or job.setup.project.sources[source].year or years.get(EVERY_SOURCE)
        for source in (spec.left, spec.right)
    )
    rows = job.do("review/results.sql", "review", name=name)["results"].rows
    fitting = [row for row in rows if left in (None, row[0]) and right in (None, row[1])]
    return Result(name, *max(fitting, key=lambda row: row[:2])) if fitting else None


def published_pair(job: Linkage, name: str) -> PairPlan:
    if result := find_result(job, name):
        return plan_of(job, result)
    raise Refusal(
        f"The database has no result of {name}. Check --db and --year, or `sqlmpi run {name}`."
    )


def plan_of(job: Linkage, result: Result) -> PairPlan:
    project = job.setup.project
    spec = project.pairs[result.name]
    sources = {}
    for name, year in {spec.left: result.left_year, spec.right: result.right_year}.items():
        columns = job.engine.columns(job.renderer.kept(name, "records")) or []
        stored = {column.lower() for column in columns}
        held = [each for each in project.sources[name].columns if f"c_{each}" in stored]
        sources[name] = SourcePlan(name, project.sources[name], year, linked=True, attributes=held)
    return plan_pair(project, result.name, sources, job.renderer)


def model_of(job: Linkage, pair: PairPlan) -> Model | None:
    """A model that no longer fits the project cannot take a score apart, and that is all."""
    try:
        return job.models.get(pair.name) or job.setup.stored_model(pair)
    except Refusal:
        return None
