"""Building one year of the register, and writing its files. It runs what `render` prints."""

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

from sqlmpi.db.render import Renderer
from sqlmpi.db.script import Action, Script
from sqlmpi.db.session import Session
from sqlmpi.plan import Plan
from sqlmpi.plan.model import Model
from sqlmpi.plan.register import plan_register
from sqlmpi.plan.scoring import Scoring, plan_scoring
from sqlmpi.report.metrics import Metrics, read_metrics
from sqlmpi.steps.gates import judge
from sqlmpi.steps.identify import identify
from sqlmpi.steps.monitor import source_figures
from sqlmpi.steps.register import link, people, recall
from sqlmpi.steps.register.entities import Entities
from sqlmpi.steps.register.tables import Tables, open_store, prepare_store
from sqlmpi.workflows.export import SORTED_UP_TO, export
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.train import models_for, stored_models
from sqlmpi.workflows.verdicts import collect

# Left alone, DuckDB fills the machine with tables that a build can keep on disk at little cost.
MEMORY = 8 * 10**9  # bytes


def register_actions(
    setup: Setup, renderer: Renderer, plan: Plan, models: Mapping[str, Model]
) -> tuple[list[Action], int, list[str]]:
    """All that a build does, its year, and the tables that it reads beside the sources."""
    register = plan_register(plan, setup.years, setup.place(renderer), renderer)
    tables, scoring = Tables(Script(renderer), register), plan_scoring(register, models)
    _open(tables)
    _normalise(tables)
    _link(tables, scoring)
    _publish(tables, scoring)
    matrix = register.matrix and register.matrix.table
    return tables.script.take(), register.year, [matrix] if matrix else []


def _open(tables: Tables) -> None:
    tables.script.section("Open the register")
    open_store(tables)


def _normalise(tables: Tables) -> None:
    recall.check_year(tables)
    tables.script.section("Normalise")
    recall.read_sources(tables)
    source_figures(tables.script, tables.register.plan)


def _link(tables: Tables, scoring: Scoring) -> None:
    """From the sources' records to the year's people, past the gates."""
    section, entities = tables.script.section, Entities(tables, scoring)
    section("Recall the year before")
    recall.recall(tables, scoring.settings)
    section("Identify")
    link.identify(entities)
    link.run_pairs(entities)
    if scoring.scorers:
        section("Search strictly")
        link.search_strictly(entities)
        section("Search loosely")
        link.search_loosely(entities)
        section("Resolve")
        link.decide(entities, leading=True)
    section("Obey the verdicts")
    link.obey_verdicts(entities)
    if scoring.scorers:
        section("Resolve the rest")
        link.decide(entities, leading=False)
    section("Give ids")
    people.give_ids(tables)
    section("Fuse")
    people.fuse(tables)
    section("Monitor")
    people.count(tables)
    judge(tables.script, replace(tables.register.plan, pairs={}))


def _publish(tables: Tables, scoring: Scoring) -> None:
    tables.script.section("Publish")
    people.publish(tables, scoring.settings)


class Builder:
    """One year of the register on one database. `plan` has all the pairs of the project."""

    def __init__(self, session: Session, setup: Setup, plan: Plan) -> None:
        self.session, self.setup = session, setup
        session.engine.economise(MEMORY)
        place = setup.place(session.renderer, session.engine)
        self.register = plan_register(plan, setup.years, place, session.renderer)
        self.tables = Tables(session.script, self.register)
        _open(self.tables)
        years = session.ask("register/recall/years.sql", **self.tables.values())
        self.ids_given = {int(year): int(last or 0) for year, last in years.rows}
        self.years = list(self.ids_given)
        self._history = self.tables.stored("history")

    @property
    def closed(self) -> bool:
        """Whether a later year has built on this one, which can then only be read."""
        return self.register.year in self.years[:-1]

    def build(self, residents: bool = False) -> Metrics:
        """A database that does not last is spared publishing, unless `residents` will be read."""
        scoring = self._link()
        if self.session.engine.lasting or residents:
            _publish(self.tables, scoring)
        else:
            self._history = people.year_rows(self.tables)[0]
        self.session.run()
        return read_metrics(self.session)

    def trial(self) -> str:
        """Publishes nothing. The view has the source_name, record_id and entity of each record."""
        self._link()
        view = self.tables.view("export/trial", history=people.year_rows(self.tables)[0])
        self.session.run()
        return view

    def _link(self) -> Scoring:
        session, tables, plan = self.session, self.tables, self.register.plan
        models = stored_models(self.setup, plan, {})
        collect(session)
        _normalise(tables)
        session.run()
        scoring = plan_scoring(self.register, self._trained(models))
        _link(tables, scoring)
        return scoring

    def confirm(self) -> None:
        """Refuses a closed year whose sources are no longer what it was built from."""
        self.session.script.section("Normalise")
        prepare_store(self.tables)
        people.define_views(self.tables)
        recall.read_sources(self.tables)
        recall.check_as_stored(self.tables, self.years[-1])
        self.session.run()

    def export(self, what: str, path: Path, entities: float) -> None:
        """`what` is entities, residents or matrix."""
        flags = {
            f"in_{member.name}_{year}": (member.name, year)
            for year in self.years
            for member in self.register.members
            if year < self.register.year
        }
        given = {"history": self._history, "in_order": entities <= SORTED_UP_TO}
        values = self.tables.values(flags=flags, csv=path.suffix.lower() == ".csv", **given)
        export(self.session, path, f"register/export/{what}.sql", **values)

    def _trained(self, stored: dict[str, Model]) -> dict[str, Model]:
        """A pair without a model learns as in a run of its own, from identifiers and verdicts."""
        script, plan, models = self.session.script, self.register.plan, dict(stored)
        for pair in sorted(plan.pairs.values(), key=lambda pair: bool(pair.spec.borrow)):
            if pair.name not in models:
                before = set(script.scratch) | {script.tmp("verdicts")}
                script.section(f"Train {pair.name}")
                identify(script, pair)
                alone = replace(plan, pairs={pair.name: pair})
                models |= models_for(self.session, self.setup, alone, models)
                script.drop_all_but(before)
        return models
