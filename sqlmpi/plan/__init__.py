"""The plan of one run: the project file, narrowed to some pairs and matched against the data."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan.pairs import PairPlan, bridged, identifiers_of, plan_pair
from sqlmpi.plan.sources import Absent, Place, SourcePlan, columns_of, locate, locate_similar
from sqlmpi.project import Project

EVERY_SOURCE = "*"
_OF_FIGURES = ("code", "date", "number")  # types whose letters every character set has
Years = Mapping[str, int]  # by source, or under EVERY_SOURCE


@dataclass(frozen=True)
class Plan:
    project: Project
    sources: dict[str, SourcePlan]
    pairs: dict[str, PairPlan]
    notes: list[str]  # what the user should be told before the run
    similar: list[SourcePlan] = field(
        default_factory=list
    )  # the tables that levels look pairs up in

    @property
    def linked(self) -> list[SourcePlan]:
        """The sources that are normalised in full, unlike those that only bridge identifiers."""
        return [source for source in self.sources.values() if source.linked]

    @property
    def attributes(self) -> dict[str, list[SourcePlan]]:
        """Each attribute, and the sources that hold it."""
        holders = {
            name: [source for source in self.linked if name in source.attributes]
            for name in self.project.attributes
        }
        return {name: sources for name, sources in holders.items() if sources}


def make_plan(
    project: Project, pairs: Iterable[str] | None, years: Years, place: Place, renderer: Renderer
) -> Plan:
    """Plan `pairs`, or all of them. Whatever can be checked without reading records is."""
    names = list(project.pairs if pairs is None else pairs)
    for name in names:
        if name not in project.pairs:
            raise Refusal(f"The project has no pair {name}. {suggestion(name, project.pairs)}")
    for name in years.keys() - {EVERY_SOURCE, *project.sources}:
        raise Refusal(f"--year names no source {name}. {suggestion(name, project.sources)}")
    sources: dict[str, SourcePlan] = {}

    def find(name: str) -> SourcePlan:
        if name not in sources:
            sources[name] = locate(project, name, year_of(project, name, years), place)
        return sources[name]

    for spec in (project.pairs[name] for name in names):
        for source in map(find, (spec.left, spec.right)):
            source.linked = True
            held = identifiers_of(project, source.name)
            source.attributes = [each for each in source.spec.columns if each not in held]
    for spec in (project.pairs[name] for name in names):
        for bridge in bridged(project, spec):
            try:
                find(bridge)
            except Absent as absence:
                raise Absent(
                    f"{absence} It links the identifiers of {spec.left} and {spec.right}. To do "
                    "without it, list the sources that remain in the pair's `through`."
                ) from None
    planned = {name: plan_pair(project, name, sources, renderer) for name in names}
    for pair in planned.values():
        for side in pair.sides:
            side.source.repeats |= side.duplicates or pair.dedupe
    for route, pair in ((route, each) for each in planned.values() for route in each.routes):
        pair.left.source.identifiers.append(route.left)
        pair.right.source.identifiers.append(route.right)
        if route.bridge:
            route.bridge.identifiers += [route.left, route.right]
    notes: list[str] = []
    for source in sources.values():
        source.identifiers = sorted(set(source.identifiers))
        _read_columns(source, project)
        notes += [f"Source {source.name}: {note}." for note in getattr(source.layout, "notes", ())]
    compared = {name: each for pair in planned.values() for name, each in pair.compared.items()}
    similar = [
        locate_similar(project, name, level, place)
        for name, each in compared.items()
        for level in each.spec.similar
    ]
    return Plan(project, sources, planned, list(dict.fromkeys(notes)), similar)


def year_of(project: Project, source: str, years: Years) -> int | None:
    """The most particular of the years that are given."""
    own = years.get(source) or project.sources[source].year
    return own or years.get(EVERY_SOURCE) or project.year


def _read_columns(source: SourcePlan, project: Project) -> None:
    section = f"sources.{source.name}"
    source.read([source.spec.id] if source.linked else [], f"{section}.id")
    source.read([source.spec.year_column], f"{section}.year_column")
    source.read(columns_of(source.spec.filter), f"{section}.filter")
    for condition in source.flags.values():
        source.read(columns_of(condition), "a pair's filter")
    for attribute in source.attributes + source.identifiers:
        if not source.origin(attribute):
            raise Refusal(f"{section}.columns.{attribute} reads no column. Name one in its `sql`.")
        source.read(source.origin(attribute), f"{section}.columns.{attribute}")
    for attribute in source.attributes:
        formats = "".join(source.spec.columns[attribute].format).lower()
        if project.attributes[attribute].type not in _OF_FIGURES or "%b" in formats:
            source.worded |= {source.columns[name] for name in source.origin(attribute)} - {"id"}
