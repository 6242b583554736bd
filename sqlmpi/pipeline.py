"""A job: the stages of some pairs, run on one database."""

from __future__ import annotations

import contextlib
import importlib
import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

from sqlmpi.engines import Engine, EngineError, Results
from sqlmpi.errors import Refusal
from sqlmpi.files.output import replacing
from sqlmpi.model import Model, has_model, load_model, save_model
from sqlmpi.plan import Plan, Years, make_plan
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.sources import Place
from sqlmpi.progress import Progress, Silent
from sqlmpi.project import Project
from sqlmpi.review.store import collect
from sqlmpi.script import STAGES, Script
from sqlmpi.sql.render import Renderer, Statement

SORTED_UP_TO = 100_000  # links; sorting more would cost more than it is worth

# (subject, stage, item, measure) -> amount
Metrics = dict[tuple[str, str, str, str], float]


@dataclass(frozen=True)
class Setup:
    """A project and what the command line adds to it. Without `models`, none is read or kept."""

    project: Project
    data: Path = Path()
    models: Path | None = None
    years: Years = field(default_factory=dict)

    def place(self, renderer: Renderer, engine: Engine | None = None) -> Place:
        def table_columns(table: str) -> list[str] | None:
            assert engine
            return engine.columns(".".join(map(renderer.quoted, table.split("."))))

        return Place(self.data, renderer.db.reads_files, table_columns if engine else None)

    def plan(
        self, pairs: Iterable[str] | None, renderer: Renderer, engine: Engine | None = None
    ) -> Plan:
        return make_plan(self.project, pairs, self.years, self.place(renderer, engine), renderer)

    def stored_model(self, pair: PairPlan) -> Model | None:
        found = self.models and has_model(self.models, pair.name)
        return load_model(self.models, pair) if self.models and found else None


class Job:
    """Use as a context manager: scratch tables are purged on the way out, whatever happened."""

    def __init__(
        self,
        setup: Setup,
        engine: Engine,
        pairs: Sequence[str] | None = None,
        progress: Progress | None = None,
        area: str = "tmp",
    ) -> None:
        self.setup, self.engine, self.progress = setup, engine, progress or Silent()
        self.renderer = Renderer(engine.dialect, setup.project.storage, area=area)
        self._scratch: dict[str, None] = {}  # what was really made, and not only rendered
        for statement in self.renderer.session():
            engine.execute(statement.sql)  # it may decide where a source's table is found
        self.plan = setup.plan(pairs, self.renderer, engine)
        self.script = Script(self.plan, self.renderer)
        self.models: dict[str, Model] = {}
        self.finished: list[str] = []
        self._learner: threading.Thread | None = None
        for note in self.plan.notes:
            self.progress.note(note)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, failure: object, *_: object) -> None:
        self.progress.finish()
        self.progress = Silent()
        if self._scratch:
            self.renderer.scratch = dict(self._scratch)
            with contextlib.suppress(*([Refusal] if failure else [])):
                self.engine.rollback()
                self.execute(self.script.purge())

    def execute(self, statements: Iterable[Statement]) -> Results:
        results: Results = {}
        for statement in statements:
            self.progress.starting(statement)
            try:
                if statement.result:
                    results[statement.result] = self.engine.fetch(statement.sql)
                else:
                    self.engine.execute(statement.sql)
            except EngineError as error:
                what = statement.label or " ".join(statement.sql.split())[:80]
                raise EngineError(f"Stage {statement.stage} failed at `{what}`: {error}") from None
            if statement.scratch:
                self._scratch[statement.scratch] = None
            if statement.dropped:
                self._scratch.pop(statement.dropped, None)
        return results

    def do(self, template: str, stage: str, **context: Any) -> Results:
        """Render a template and run it."""
        return self.execute(self.renderer.render(template, stage, plan=self.plan, **context))

    def stage(self, name: str, **context: Any) -> Results:
        if name == "identify":
            collect(self)
        results = self.execute(self.script.stage(name, self.models, **context))
        self.finished.append(name)
        return results

    def run_to(self, last: str = STAGES[-1]) -> None:
        """Run the stages not yet run. Pairs without a stored model are trained on the way."""
        wanted = STAGES[: STAGES.index(last) + 1]
        if "match" in wanted:
            self.load_models()
        for name in wanted:
            if name == "match":
                for pair in self.untrained():
                    self.train(pair)
            if name not in self.finished and (self.engine.lasting or name != "publish"):
                self.stage(name)

    def load_models(self) -> None:
        for pair in self.untrained():
            if stored := self.setup.stored_model(pair):
                self.models[pair.name] = stored
        if any(pair.routes for pair in self.untrained()):
            self._learner = _imported_meanwhile("sqlmpi.learn.logistic")

    def untrained(self) -> list[PairPlan]:
        """The pairs that have no model, lenders first."""
        pairs = [pair for name, pair in self.plan.pairs.items() if name not in self.models]
        return sorted(pairs, key=lambda pair: bool(pair.spec.borrow))

    def train(self, pair: PairPlan) -> Model:
        from sqlmpi.training import train

        self.run_to("identify")
        if self._learner:
            self._learner.join()
        model = self.models[pair.name] = train(self, pair)
        model.check_fits(pair)
        # What an empty source teaches must not score the records that it has next time.
        if self.setup.models and not self.empty_sides(pair):
            save_model(model, self.setup.models, self.renderer)
        return model

    def empty_sides(self, pair: PairPlan) -> list[str]:
        """The sources that give the pair no record, once the identify stage has run."""
        found = self.metrics()
        return [
            side.source.name
            for side in pair.sides
            if found[side.source.name, "normalise", "all", "records"]
            == found.get((pair.name, "identify", side.name, "excluded"), 0)
        ]

    def metrics(self) -> Metrics:
        rows = self.engine.fetch(self.renderer.text("run/metrics_so_far.sql")).rows
        return {(subject, stage, item, measure): n for subject, stage, item, measure, n in rows}

    def release_records(self) -> None:
        """Give back the memory of the working records, once nothing is left to do but to export."""
        names = [self.renderer.tmp(source, "rec") for source in self.plan.sources]
        self.do("run/purge.sql", "export", names=names, claimed=False)

    def export_links(self, pair: PairPlan, path: Path) -> None:
        links = sum(
            amount
            for (subject, stage, _, measure), amount in self.metrics().items()
            if (subject, stage, measure) == (pair.name, "resolve", "links")
        )
        query = self.renderer.text(
            "publish/links.sql",
            pair=pair,
            published="publish" in self.finished,
            in_order=links <= SORTED_UP_TO,
        )
        self.export(query, path)

    def export(self, query: str, path: Path) -> None:
        self.progress.starting(Statement("export", f"write {path.name}", query))
        with replacing(path) as draft:
            self.engine.export(query, draft)


def _imported_meanwhile(module: str) -> threading.Thread:
    """scikit-learn takes a second to load, which can pass while the database works."""
    thread = threading.Thread(target=importlib.import_module, args=[module])
    thread.start()
    return thread
