"""What a pair or the register has published, as review reads it."""

import abc
import contextlib
import secrets
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from sqlmpi.db.engines import Results, is_server
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import EVERY_SOURCE, Plan
from sqlmpi.plan.model import Model
from sqlmpi.plan.pairs import PairPlan, plan_pair
from sqlmpi.plan.sources import SourcePlan, locate_similar
from sqlmpi.project import Project
from sqlmpi.report.history import History, Run
from sqlmpi.review import waterfall
from sqlmpi.review.cases import Cases, Scored
from sqlmpi.review.sample import Sample
from sqlmpi.review.scope import PairScope, RegisterScope, Scope
from sqlmpi.review.verdict import JUDGED_TABLE, Records, Ref
from sqlmpi.steps import review, verdicts
from sqlmpi.steps.normalise import read_similar
from sqlmpi.steps.values import describe_values
from sqlmpi.workflows import audit
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.spellings import changed_sources, spell
from sqlmpi.workflows.standby import open_database
from sqlmpi.workflows.verdicts import columns_of

REGISTER = "register"
OUTCOME = ("status", "method", "pass_no", "probability", "weight", "logit")
Open = Callable[[Records], bool]  # whether a pair still awaits a verdict


@contextlib.contextmanager
def visit(
    setup: Setup, db: str, write: bool = False, memory: str | None = None, area: str = ""
) -> Iterator[Session]:
    """A session whose scratch tables are apart from those of any run or other reviewer."""
    if write and not is_server(db) and not Path(db).exists():
        raise Refusal(f"There is no database {db}. Name the --db that a run wrote.")
    with (
        contextlib.closing(open_database(db, write, memory)) as engine,
        setup.session(engine, area=area or side_area()) as session,
    ):
        yield session


def side_area() -> str:
    return f"tmp{secrets.token_hex(2)}"


@dataclass(frozen=True)
class Published(abc.ABC):
    """Equal for as long as the published rows and the project are."""

    scope: Scope
    totals: tuple[object, ...]
    setup: Setup = field(compare=False)

    @abc.abstractmethod
    def doubtful(self, session: Session, is_open: Open, most: int) -> tuple[Cases, int]:
        """The pairs to review, in the order to review them, and how many more there are."""

    @abc.abstractmethod
    def cases(self, session: Session, asked: Sequence[Records]) -> Cases: ...

    @abc.abstractmethod
    def known(self, session: Session, records: Sequence[Ref]) -> set[Ref]:
        """Those that were published in some year."""

    @abc.abstractmethod
    def lapsed(self, session: Session) -> set[str]:
        """The verdicts on an id that now names someone else."""

    @property
    @abc.abstractmethod
    def audited(self) -> audit.Audited: ...

    @abc.abstractmethod
    def links(self, session: Session) -> str:
        """A view for an audit to draw from."""

    def sample(self, session: Session) -> Sample | None:
        return audit.latest(session, self.audited)


class PublishedPair(Published):
    def plan(self, session: Session) -> PairPlan:
        project, sources = self.setup.project, {}
        for name, year in self.scope.years.items():
            stored = columns_of(session, name, "records")
            held = [each for each in project.sources[name].columns if f"c_{each}" in stored]
            spec = project.sources[name]
            sources[name] = SourcePlan(name, spec, year, linked=True, attributes=held)
        return plan_pair(project, self.scope.name, sources, session.renderer)

    def model(self, pair: PairPlan) -> Model | None:
        """A model that no longer fits the project cannot take a score apart, and that is all."""
        try:
            return self.setup.stored_model(pair)
        except Refusal:
            return None

    def doubtful(self, session: Session, is_open: Open, most: int) -> tuple[Cases, int]:
        script, pair = session.script, self.plan(session)
        result = review.published(script, pair)
        table = script.create(
            script.tmp("doubtful"), "review/doubtful.sql", pair=pair, result=result
        )
        rows = session.ask("review/all.sql", table=table).rows
        ranked = sorted((row[2], self.scope.records(row)) for row in rows)
        waiting = [(place, records) for place, records in ranked if is_open(records)]
        last = max((place for place, _ in waiting[:most]), default=0)
        first = script.view(script.tmp("first"), "review/first.sql", doubtful=table, last=last)
        cases = self.show(session, pair, first, [records for _, records in waiting[:most]])
        cases.asked = cases.by_worth(bool(pair.exclusive))
        return self._spelt(session, pair, cases), len(waiting[most:])

    def cases(self, session: Session, asked: Sequence[Records]) -> Cases:
        rows = [self.scope.cells(each) for each in asked]
        table = review.give(session.script, "pairs", review.PAIR_OF_IDS, rows)
        pair = self.plan(session)
        return self._spelt(session, pair, self.show(session, pair, table, asked))

    def show(self, session: Session, pair: PairPlan, table: str, asked: Sequence[Records]) -> Cases:
        """`table` has the ids of all that are `asked`."""
        script = session.script
        ids = review.with_rivals(script, pair, review.published(script, pair), table)
        review.restore(script, pair, self.setup.project, ids)
        project, place = self.setup.project, self.setup.place(session.renderer, session.engine)
        similar = [
            locate_similar(project, name, level, place)
            for name, each in pair.compared.items()
            for level in each.spec.similar
        ]
        read_similar(script, Plan(project, {}, {pair.name: pair}, [], similar))
        describe_values(script, pair)
        review.compare_shown(script, pair, ids)
        return read_cases(pair, self.model(pair), asked, session.run())

    def known(self, session: Session, records: Sequence[Ref]) -> set[Ref]:
        given = review.give(session.script, "records", review.RECORD, records)
        return set(session.ask("review/known.sql", pair=self.plan(session), given=given).rows)

    def lapsed(self, session: Session) -> set[str]:
        script, pair = session.script, self.plan(session)
        if not session.has_table(script.kept(JUDGED_TABLE)):
            return set()
        ids = script.create(script.tmp("judged_ids"), "review/judged_ids.sql")
        if not session.ask("review/all.sql", table=ids).rows:
            return set()
        review.restore(script, pair, self.setup.project, ids)
        return read_lapsed(session, pair)

    @property
    def audited(self) -> audit.Audited:
        years = list(self.scope.years.values())
        return audit.Audited(
            self.scope.name, (years[0], years[-1]), lambda *ids: self.scope.records(ids)
        )

    def links(self, session: Session) -> str:
        return review.published(session.script, self.plan(session))

    def run(self, history: History) -> Run | None:
        """The run that published it."""
        for run in reversed(history.runs.values()):
            sides = run.items(self.scope.name, "sides")
            years = {source: max(each.values()) for source, each in sides.items()}
            if run.status == "published" and years == self.scope.years:
                return run
        return None

    def _spelt(self, session: Session, pair: PairPlan, cases: Cases) -> Cases:
        """To follow `show`."""
        run, ids = self.run(History(session)), session.script.tmp("shown_ids")
        changed = changed_sources(self.setup, self.scope.years, run.started if run else "")
        for source in (side.source for side in pair.distinct_sides):
            found = spell(session, self.setup, source, ids, cases.records, source.name in changed)
            cases.records = {**cases.records, **(found or {})}
            cases.cleaned |= found is None
        return cases


@dataclass(frozen=True)
class PublishedRegister(Published):
    year: int

    def doubtful(self, session: Session, is_open: Open, most: int) -> tuple[Cases, int]:
        doubts = self._doubts(session)
        waiting = [each.records for each in doubts if is_open(each.records)]
        return self._show(session, waiting[:most], doubts), len(waiting[most:])

    def cases(self, session: Session, asked: Sequence[Records]) -> Cases:
        return self._show(session, asked, self._doubts(session))

    def known(self, session: Session, records: Sequence[Ref]) -> set[Ref]:
        given = review.give(session.script, "records", review.RECORD, records)
        return set(session.ask("review/register/known.sql", given=given).rows)

    def lapsed(self, session: Session) -> set[str]:
        return {row[0] for row in session.ask("review/register/lapsed.sql").rows}

    @property
    def audited(self) -> audit.Audited:
        def record(written: str) -> Ref:
            source, _, own = written.partition(":")
            return source, own

        return audit.Audited(REGISTER, (self.year,) * 2, lambda a, b: (record(a), record(b)))

    def links(self, session: Session) -> str:
        script = session.script
        if not session.has_table(script.kept("register_links")):
            raise Refusal("This register was built without its links. Run `sqlmpi register` again.")
        return script.view(script.tmp("links"), "review/audit/register_links.sql", year=self.year)

    def _doubts(self, session: Session) -> list[Scored]:
        rows = session.ask("review/register/doubtful.sql", year=self.year).rows
        return [
            Scored(((row[0], row[1]), (row[2], row[3])), "review", "model", probability=row[4])
            for row in rows
            if {row[0], row[2]} <= self.setup.project.sources.keys()
        ]

    def _show(self, session: Session, asked: Sequence[Records], doubts: list[Scored]) -> Cases:
        spelt = columns_of(session, "register", "spellings")
        stored = spelt or columns_of(session, "register", "records")
        names = [name for name in self.setup.project.attributes if name in stored]
        wanted = {record for each in asked for record in each}
        scored = [*map(Scored, asked), *(d for d in doubts if not wanted.isdisjoint(d.records))]
        shown = sorted({record for each in scored for record in each.records})
        given = review.give(session.script, "records", review.RECORD, shown)
        values = {"given": given, "attributes": names, "year": self.year}
        values["view"] = "register_spellings" if spelt else "register_records"
        records = {}
        for source, record, *row in session.ask("review/register/values.sql", **values).rows:
            held = self.setup.project.sources[source].columns
            records[source, record] = {n: v for n, v in zip(names, row, strict=True) if n in held}
        present = (each for each in scored if records.keys() >= {*each.records})
        cases = Cases(asked, present, records, names)
        cases.cleaned = not spelt
        return cases


def read_cases(
    pair: PairPlan, model: Model | None, asked: Sequence[Records], results: Results
) -> Cases:
    """From the results of `compare_shown`."""
    records = {
        (source.name, row[0]): dict(zip(source.attributes, row[1:], strict=True))
        for source in (side.source for side in pair.distinct_sides)
        for row in results[f"values_{source.name}"].rows
    }
    scored = [
        Scored(
            ((pair.spec.left, row["left_id"]), (pair.spec.right, row["right_id"])),
            levels=tuple(row[f"{name}_level"] for name in pair.compared),
            rarities=tuple(float(row[f"{name}_rarity"]) for name in pair.compared),
            **{column: row[column] for column in OUTCOME},
        )
        for row in results["pairs"].dicts()
    ]
    held = [name for side in pair.sides for name in side.source.attributes]
    names = list(dict.fromkeys([*pair.compared, *held]))
    return Cases(asked, scored, records, names, partial(waterfall.terms, pair, model))


def read_lapsed(session: Session, pair: PairPlan) -> set[str]:
    """Among the verdicts on the records that the session holds."""
    kept = session.has_table(session.renderer.kept(JUDGED_TABLE))
    view = kept and verdicts.lapsed(session.script, pair)
    return {row[0] for row in session.ask("review/all.sql", table=view).rows} if view else set()


def names(project: Project) -> list[str]:
    """All that can be reviewed."""
    return list(dict.fromkeys([*project.pairs, REGISTER]))


def find(session: Session, setup: Setup, name: str) -> Published | None:
    """The result for the years of --year, and otherwise for the latest."""
    if name == REGISTER and name not in setup.project.pairs:
        return find_register(session, setup)
    return find_pair(session, setup, name)


def find_pair(session: Session, setup: Setup, name: str) -> PublishedPair | None:
    project, years = setup.project, setup.years
    if name not in project.pairs:
        raise unknown(project, name)
    if not session.has_table(session.renderer.kept("scored", name)):
        return None
    sources = (project.pairs[name].left, project.pairs[name].right)
    wanted = [years.get(s) or project.sources[s].year or years.get(EVERY_SOURCE) for s in sources]
    fitting = [
        row
        for row in session.ask("review/results.sql", name=name).rows
        if all(not year or found in (0, year) for year, found in zip(wanted, row, strict=False))
    ]
    if not fitting:
        return None
    row = max(fitting, key=lambda each: each[:2])
    scope = PairScope(project, name, dict(zip(sources, row, strict=False)))
    return PublishedPair(scope, row, setup)


def published_pair(session: Session, setup: Setup, name: str) -> PublishedPair:
    if published := find_pair(session, setup, name):
        return published
    raise absent(name)


def find_register(session: Session, setup: Setup) -> PublishedRegister | None:
    if not session.has_table(session.renderer.kept("register_records")):
        return None
    rows = session.ask("review/register/results.sql").rows
    if not (fitting := [row for row in rows if setup.years.get(EVERY_SOURCE, row[0]) == row[0]]):
        return None
    row = max(fitting, key=lambda each: each[0])
    years = {name: source.year or row[0] for name, source in setup.project.sources.items()}
    return PublishedRegister(RegisterScope(setup.project, REGISTER, years), row, setup, row[0])


def unknown(project: Project, name: str) -> Refusal:
    return Refusal(f"The project has no pair {name}. {suggestion(name, project.pairs)}")


def absent(name: str, year: int | None = None) -> Refusal:
    command = "sqlmpi register" if name == REGISTER else f"sqlmpi run {name}"
    what = "register" if name == REGISTER else f"result of {name}"
    what += f" for {year}" if year else ""
    return Refusal(f"The database has no {what}. Check --db and --year, or `{command}`.")
