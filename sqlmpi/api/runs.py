"""The half of `Project` that links: the commands from check to compare."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, fields, replace
from pathlib import Path
from typing import Any, Self, TypeAlias

import pyarrow as pa
import pyarrow.parquet as pq

from sqlmpi.api.frames import File, Records, as_file
from sqlmpi.api.results import REAL, TEXT, WHOLE, Comparison, arrow
from sqlmpi.db.engines import MEMORY, connect, is_server
from sqlmpi.db.private import private_folder
from sqlmpi.db.session import Session
from sqlmpi.files.output import PAGE_SUFFIXES, check_target
from sqlmpi.plan import EVERY_SOURCE, Years
from sqlmpi.plan.approval import make_approval
from sqlmpi.project import load_project
from sqlmpi.report.accuracy import Point
from sqlmpi.report.evaluation import write_chart
from sqlmpi.report.summary import total
from sqlmpi.workflows import compare, evaluate, monitoring, train
from sqlmpi.workflows.database import default_database
from sqlmpi.workflows.link import Linkage
from sqlmpi.workflows.published import visit
from sqlmpi.workflows.reader import Reader
from sqlmpi.workflows.register import Builder
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.standby import standby

Year: TypeAlias = int | Mapping[str, int] | None  # of every source, or by source


class Runs:
    def __init__(
        self,
        project: File = "sqlmpi.toml",
        *,
        db: File | None = None,
        data: File | None = None,
        models: File | None = None,
        year: Year = None,
        memory: str | None = None,
    ) -> None:
        """The arguments are the commands' options. The project file is read once, here."""
        spec, home = load_project(Path(project)), Path(project).absolute().parent
        address = os.fspath(db or os.environ.get("SQLMPI_DB") or default_database())
        self._db = address if address == MEMORY or is_server(address) else os.path.abspath(address)
        data, models = Path(data or home / spec.data), Path(models or home / spec.models)
        self._setup = Setup(
            spec, data.absolute(), models.absolute(), _years(year), home / "templates"
        )
        self._memory, self._reader = memory, Reader(self._setup, self._db, memory)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        """Lets go of the database at once. The next call opens it again."""
        self._reader.close()

    def check(self, pair: str | None = None, *, year: Year = None) -> pa.Table:
        """Checks the project against its data and models. A row for each attribute of a source."""
        db = self._db if is_server(self._db) or Path(self._db).exists() else MEMORY
        with self._job([pair] if pair else None, year, db) as job:
            train.stored_models(job.setup, job.plan, {})
            job.run_to("normalise")
            metrics = job.metrics()
        measures = ("valid", "missing", "invalid")
        rows = (
            {"source": source.name, "year": source.year or None, "attribute": name}
            | {each: total(metrics, source.name, "normalise", each, name) for each in measures}
            for source in job.plan.linked
            for name in source.attributes
        )
        return arrow(
            rows, source=TEXT, year=WHOLE, attribute=TEXT, **dict.fromkeys(measures, WHOLE)
        )

    def train(self, pair: str, *, year: Year = None, force: bool = False) -> Path:
        """Trains a pair's model. Returns the folder that it is written to."""
        folder = self._setup.models
        assert folder
        with self._job([pair], year, self._db) as job:
            model = train.train(job.session, job.setup, job.plan)
        train.replace_model(model, folder, self._setup.renderer("duckdb"), force)
        self._reader.renew(self._setup)
        return folder / pair

    def run(self, pair: str, *, year: Year = None) -> pa.Table:
        """Links a pair and publishes the result: left_id, right_id, probability, method."""
        with self._job([pair], year, self._db) as job:
            job.run_to()
            return _table(lambda path: job.export_links(job.plan.pairs[pair], path))

    def register(self, *, year: Year = None) -> pa.Table:
        """Builds and publishes a year of the register: source, id, entity."""
        with contextlib.ExitStack() as stack:
            with self._reader.aside():  # after which other threads find people in the copy
                stack.enter_context(standby(self._setup, self._db))
                engine = stack.enter_context(contextlib.closing(connect(self._db, self._memory)))
            job = stack.enter_context(Linkage(self._of_year(year), engine))
            builder = Builder(job.session, job.setup, job.plan)
            if builder.closed:
                builder.confirm()
            else:
                builder.build()
            return _table(lambda path: builder.export("entities", path, float("inf")))

    def approve(self, subject: str, reason: str, by: str | None = None) -> None:
        """Lets the next run of a pair, or of the register, pass the gates that stopped the last."""
        with self._reader.aside():
            approval = make_approval(by, reason, ())
            monitoring.approve(self._db, self._setup.project.storage, approval, subject, None)

    def report(self, pair: str | None = None, *, run: int | None = None) -> dict[str, Any]:
        """Every figure of a run, as `sqlmpi report --json` prints them."""
        with self._reader.aside():
            return monitoring.read_report(self._db, self._setup.project.storage, pair, run)

    def evaluate(
        self,
        name: str,
        *labels: Records,
        partial: bool = False,
        chart: File | None = None,
        year: Year = None,
    ) -> pa.Table:
        """Precision, recall and F1 by threshold. The first row, with none, is the result itself.

        `name` is a pair or "register". Without labels, its audit sample is used.
        """
        if chart:
            check_target(Path(chart), PAGE_SUFFIXES)
        with private_folder() as folder, self._visit(year) as (session, setup):
            named = [
                _named(each, folder / f"labels_{n}.parquet") for n, each in enumerate(labels, 1)
            ]
            found = evaluate.evaluate(session, setup, name, named, partial)
        if chart:
            write_chart(found, Path(chart))
        columns = {each.name: REAL for each in fields(Point)} | {"links": WHOLE}
        return arrow(map(asdict, (found.published, *found.thresholds)), **columns)

    def compare(
        self,
        name: str,
        before: int | Records,
        after: int | Records | None = None,
        *,
        year: Year = None,
    ) -> Comparison:
        """Each result is a year, a table, a file, another database, or a folder of models."""
        with private_folder() as folder:
            one = _named(before, folder / "before.parquet")
            other = None if after is None else _named(after, folder / "after.parquet")
            with self._visit(year, compare.links_afresh(one, other)) as (session, setup):
                found = compare.compare(session, setup, name, one, other)
                return Comparison(found.counts, _table(lambda path: found.export(session, path)))

    def _of_year(self, year: Year) -> Setup:
        return replace(self._setup, years=_years(year)) if year else self._setup

    @contextlib.contextmanager
    def _visit(self, year: Year = None, write: bool = False) -> Iterator[tuple[Session, Setup]]:
        setup = self._of_year(year)
        with self._reader.aside(), visit(setup, self._db, write, self._memory) as session:
            yield session, setup

    @contextlib.contextmanager
    def _job(self, pairs: Sequence[str] | None, year: Year, db: str) -> Iterator[Linkage]:
        with (
            self._reader.aside(),
            contextlib.closing(connect(db, self._memory)) as engine,
            Linkage(self._of_year(year), engine, pairs) as job,
        ):
            yield job


def _years(year: Year) -> Years:
    return {EVERY_SOURCE: year} if isinstance(year, int) else dict(year or {})


def _named(given: int | Records, spare: Path) -> str | Path:
    """Text may name a table of the database."""
    return str(given) if isinstance(given, int | str) else as_file(given, spare)


def _table(write: Callable[[Path], None]) -> pa.Table:
    with private_folder() as folder:
        write(folder / "rows.parquet")
        return pq.read_table(folder / "rows.parquet")
