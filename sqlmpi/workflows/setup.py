"""A project, and what the command line adds to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from sqlmpi.db.engines import Engine
from sqlmpi.db.progress import Progress
from sqlmpi.db.render import Renderer
from sqlmpi.db.session import Session
from sqlmpi.files.layout import sniff
from sqlmpi.files.plain_parquet import sniff_plainly
from sqlmpi.plan import Plan, Years, make_plan
from sqlmpi.plan.model import Model, has_model, load_model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.sources import Place
from sqlmpi.project import Project
from sqlmpi.steps.normalise import ERASED


@dataclass(frozen=True)
class Setup:
    """Without `models`, none is read or kept. `extensions` is the project's templates folder."""

    project: Project
    data: Path = Path()
    models: Path | None = None
    years: Years = field(default_factory=dict)
    extensions: Path | None = None

    def renderer(self, dialect: str, area: str = "tmp") -> Renderer:
        return Renderer(dialect, self.project.storage, area, self.extensions)

    def session(
        self, engine: Engine, progress: Progress | None = None, area: str = "tmp"
    ) -> Session:
        return Session(engine, self.renderer(engine.dialect, area), progress)

    def place(self, renderer: Renderer, engine: Engine | None = None) -> Place:
        def table_columns(table: str) -> list[str] | None:
            assert engine
            return engine.columns(".".join(map(renderer.quoted, table.split("."))))

        read = {"duckdb": sniff, "spark": sniff_plainly}.get(renderer.dialect)
        if not engine:
            return Place(self.data, read)
        erased = []
        if engine.columns(renderer.kept(ERASED)):
            erased = engine.fetch(renderer.text("normalise/erased_sources.sql")).rows
        return Place(self.data, read, table_columns, {name for (name,) in erased})

    def plan(
        self, pairs: Iterable[str] | None, renderer: Renderer, engine: Engine | None = None
    ) -> Plan:
        return make_plan(self.project, pairs, self.years, self.place(renderer, engine), renderer)

    def stored_model(self, pair: PairPlan) -> Model | None:
        found = self.models and has_model(self.models, pair.name)
        return load_model(self.models, pair) if self.models and found else None
