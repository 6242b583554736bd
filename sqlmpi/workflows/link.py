"""Linking pairs of sources: the six stages, in order. `run` executes what `render` prints."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from sqlmpi.db.engines import Engine
from sqlmpi.db.progress import Progress
from sqlmpi.db.script import Script
from sqlmpi.plan import Plan
from sqlmpi.plan.approval import Approval
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.report.metrics import Metrics, read_metrics
from sqlmpi.steps import metrics
from sqlmpi.steps.identify import identify
from sqlmpi.steps.match import match
from sqlmpi.steps.monitor import monitor, source_figures
from sqlmpi.steps.normalise import normalise
from sqlmpi.steps.publish import publish
from sqlmpi.steps.resolve import resolve
from sqlmpi.workflows.export import SORTED_UP_TO, export
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.train import models_for, stored_models
from sqlmpi.workflows.verdicts import collect

STAGES = ("normalise", "identify", "match", "resolve", "monitor", "publish")
# Left alone, DuckDB fills the machine with tables that a large run can keep on disk at little cost.
# Its size is the values that its pairs compare. A smaller run is not worth holding back.
LARGE, BYTES_A_VALUE, BYTES_A_THREAD = 50_000_000, 19, 1_500_000_000


def add_stage(
    script: Script,
    stage: str,
    plan: Plan,
    models: Mapping[str, Model],
    approval: Approval | None = None,
) -> None:
    """`models` are needed from the match stage on."""
    script.section(stage.capitalize())
    if stage == "normalise":
        metrics.begin(script)
        normalise(script, plan)
        source_figures(script, plan)
    elif stage == "monitor":
        monitor(script, plan, models, approval)
    elif stage == "publish":
        publish(script, plan)
    else:
        for pair in plan.pairs.values():
            script.section(f"{stage.capitalize()} {pair.name}")
            if stage == "identify":
                identify(script, pair)
            elif stage == "match":
                match(script, pair, models[pair.name])
            else:
                resolve(script, pair, models[pair.name])
        script.drop(script.tmp("bridges"))


class Linkage:
    """Some pairs being linked on one database. Use as a context manager, like its session."""

    def __init__(
        self,
        setup: Setup,
        engine: Engine,
        pairs: Sequence[str] | None = None,
        progress: Progress | None = None,
        area: str = "tmp",
    ) -> None:
        self.setup, self.engine = setup, engine
        self.session = setup.session(engine, progress, area)
        self.plan = setup.plan(pairs, self.session.renderer, engine)
        self.models: dict[str, Model] = {}
        self.finished: list[str] = []
        for note in self.plan.notes:
            self.session.progress.note(note)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *failure: object) -> None:
        self.session.__exit__(*failure)

    def run_to(self, last: str = STAGES[-1], approval: Approval | None = None) -> None:
        """Run the stages not yet run. Pairs without a stored model are trained on the way."""
        stages = STAGES[len(self.finished) : STAGES.index(last) + 1]
        if "match" in stages:  # a damaged model is refused before any work
            self.models = stored_models(self.setup, self.plan, self.models)
        self._economise()
        for stage in stages:
            if stage == "publish" and not self.engine.lasting:
                break
            if stage == "identify":
                collect(self.session, self.plan.pairs.values())
            if stage == "match":
                self.models = models_for(self.session, self.setup, self.plan, self.models)
            add_stage(self.session.script, stage, self.plan, self.models, approval)
            self.session.run()
            self.finished.append(stage)

    def _economise(self) -> None:
        values = sum(
            side.source.rows * len(pair.compared)
            for pair in self.plan.pairs.values()
            for side in pair.sides
        )
        if values > LARGE:
            self.engine.economise(BYTES_A_VALUE * values, BYTES_A_THREAD)

    def metrics(self) -> Metrics:
        return read_metrics(self.session)

    def export_links(self, pair: PairPlan, path: Path) -> None:
        self.session.script.section("Export")
        links = sum(
            amount
            for (subject, stage, _, measure), amount in self.metrics().items()
            if (subject, stage, measure) == (pair.name, "resolve", "links")
        )
        self.session.script.drop(*(side.records for side in pair.sides))  # their memory is needed
        how = {"published": "publish" in self.finished, "in_order": links <= SORTED_UP_TO}
        export(self.session, path, "publish/links.sql", pair=pair, **how)
