"""Which links and entities differ between two results of a pair, or of the register."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from sqlmpi.db.engines import Rows, is_server
from sqlmpi.db.private import private_folder
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.files.labels import ENTITY_FORM
from sqlmpi.plan import EVERY_SOURCE
from sqlmpi.plan.model import has_model
from sqlmpi.workflows.export import export
from sqlmpi.workflows.given import find_given, read_given
from sqlmpi.workflows.link import STAGES, add_stage
from sqlmpi.workflows.published import absent, find, names, unknown, visit
from sqlmpi.workflows.register import Builder
from sqlmpi.workflows.results import result_of
from sqlmpi.workflows.setup import Setup
from sqlmpi.workflows.train import stored_models
from sqlmpi.workflows.verdicts import collect

Named = str | Path | None  # a year, a folder of models, a database, a file or a table
LINKS, ENTITIES = ("left_id", "right_id", "probability"), ("source_name", "record_id", "entity")
DATABASE_SUFFIXES = (".duckdb", ".db")


@dataclass(frozen=True)
class Compared:
    title: str
    table: str  # with the columns LINKS or ENTITIES
    years: Mapping[str, int] = field(default_factory=dict)  # of its records, if they are published


@dataclass(frozen=True)
class Changes:
    name: str
    before: str
    after: str
    clustered: bool
    counts: dict[str, int]

    def rows(self, session: Session, most: int | None = None) -> Rows:
        """From the session that compared them."""
        return session.ask("changes/rows.sql", clustered=self.clustered, most=most)

    def export(self, session: Session, path: Path) -> None:
        export(session, path, "changes/rows.sql", clustered=self.clustered, most=None)


def links_afresh(*results: Named) -> bool:
    """Whether comparing these needs a session that may write."""
    return any(each and not _is_year(each) and Path(each).is_dir() for each in results)


def compare(session: Session, setup: Setup, name: str, before: Named, after: Named) -> Changes:
    if name not in names(setup.project):
        raise unknown(setup.project, name)
    script, reader = session.script, _Reader(session, setup, name)
    one, other = reader.read(before, "before"), reader.read(after, "after")
    script.section("Compare")
    if reader.clustered:
        script.create(script.tmp("paired"), "changes/paired.sql", before=one, after=other)
        script.create(script.tmp("overlaps"), "changes/overlaps.sql")
    kind, counted = ("records", "entity") if reader.clustered else ("links", "link")
    script.create(script.tmp("changed"), f"changes/{kind}.sql", before=one, after=other)
    [counts] = session.ask(f"changes/{counted}_counts.sql", before=one, after=other).dicts()
    return Changes(
        name, one.title, other.title, reader.clustered, {k: int(n) for k, n in counts.items()}
    )


def _is_year(named: Named) -> bool:
    return isinstance(named, str) and bool(re.fullmatch(r"[1-9][0-9]{3}", named))


class _Reader:
    """Brings a result into a scratch table, from wherever it is."""

    def __init__(self, session: Session, setup: Setup, name: str) -> None:
        self.session, self.script, self.setup, self.name = session, session.script, setup, name
        self.spec = setup.project.pairs.get(name)
        self.clustered = not self.spec or self.spec.left == self.spec.right

    def read(self, named: Named, when: str) -> Compared:
        table = self.script.tmp("compared", when)
        if named is None or _is_year(named):
            years = {EVERY_SOURCE: int(str(named))} if named else self.setup.years
            return self.published(replace(self.setup, years=years), table)
        if links_afresh(named):
            return self.afresh(Path(named), table)
        if is_server(str(named)) or Path(named).suffix.lower() in DATABASE_SUFFIXES:
            return self.elsewhere(str(named), table)
        return self.given(named, table)

    def keep(self, table: str, origin: str, links: bool = False) -> str:
        columns = ENTITIES if self.clustered else LINKS
        self.script.create(table, "changes/copy.sql", origin=origin, columns=columns, links=links)
        return table

    def published(self, setup: Setup, table: str) -> Compared:
        if not (published := find(self.session, setup, self.name)):
            raise absent(self.name, setup.years.get(EVERY_SOURCE))
        result, years = result_of(self.session, published), published.scope.years
        self.keep(table, result.records if self.clustered else result.weighed, not self.clustered)
        shown = " and ".join(map(str, sorted(set(filter(None, years.values())))))
        return Compared(f"the result of {shown}" if shown else "the result", table, years)

    def elsewhere(self, db: str, table: str) -> Compared:
        """Two databases cannot be joined, so the other's result comes by a file."""
        with private_folder() as folder:
            path = folder / "result.parquet"
            with visit(self.setup, db) as other:
                found = _Reader(other, self.setup, self.name).read(None, "other")
                values = {"table": found.table, "clustered": self.clustered}
                export(other, path, "changes/whole.sql", **values)
            self.given(path, table)
            self.session.run()
        return Compared("the other server" if is_server(db) else Path(db).name, table)

    def given(self, named: str | Path, table: str) -> Compared:
        given = find_given(self.session, named)
        forms = [ENTITY_FORM] if self.clustered else [LINKS, LINKS[:2]]
        if not (columns := next(filter(None, (given.columns(*form) for form in forms)), None)):
            raise Refusal(
                f"{given.name} needs the columns {', '.join(forms[-1])}. Name a result of "
                f"{self.name}: a year, a database, a folder of models, or what --out wrote."
            )
        rows = read_given(self.session, "result", [given.labels(columns)])
        if self.clustered:
            source = self.spec and self.spec.left
            self.script.create(table, "changes/given_entities.sql", given=rows, source=source)
            message = f"{given.name} has a record in two entities. Give each one row."
            self.script.check("changes/one_entity_each.sql", table=table, message=message)
        else:
            weighed = "probability" in columns
            self.script.create(table, "changes/given_links.sql", given=rows, weighed=weighed)
        return Compared(given.name, table)

    def afresh(self, models: Path, table: str) -> Compared:
        """Links today's sources with these models, and publishes nothing."""
        session, script, setup = self.session, self.script, replace(self.setup, models=models)
        plan = setup.plan([self.name] if self.spec else None, session.renderer, session.engine)
        for name in plan.pairs:
            if not has_model(models, name):
                raise Refusal(f"{models} has no model of {name}. Name a folder like --models.")
        earlier = set(script.scratch)
        if pair := plan.pairs.get(self.name):
            collect(session)
            trained = stored_models(setup, plan, {})
            for stage in STAGES[: STAGES.index("resolve") + 1]:
                add_stage(script, stage, plan, trained)
            template = "changes/fresh_entities.sql" if pair.dedupe else "changes/fresh_links.sql"
            script.create(table, template, pair=pair, source=pair.left.source)
        else:
            self.keep(table, Builder(session, setup, plan).trial())
        script.drop_all_but({table, *earlier})
        session.run()
        return Compared(f"a run with {models.name or models}", table)
