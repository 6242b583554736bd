"""The register as it is stored, planned without its sources, and rows that stand in for one."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.plan import EVERY_SOURCE, Plan, make_plan
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.register import RegisterPlan, plan_register
from sqlmpi.plan.sources import Place, SourcePlan
from sqlmpi.project import Project
from sqlmpi.project.sources import Column, Source

QUERY = "sqlmpi_query"


def stored_register(
    project: Project, year: int, renderer: Renderer, arriving: Mapping[str, str] = {}
) -> RegisterPlan:
    """`arriving` has a table to read for a source. No other source is looked for."""
    sources = {
        name: spec.model_copy(
            update={"file": None, "table": arriving.get(name, name), "year_column": None}
        )
        for name, spec in project.sources.items()
    }
    population = project.population.model_copy(update={"matrix": None})
    project = project.model_copy(update={"sources": sources, "population": population})
    place, years = Place(Path(), None, erased=arriving), {EVERY_SOURCE: year}
    plan = make_plan(project.model_copy(update={"year": None}), None, years, place, renderer)
    return replace(plan_register(plan, years, place, renderer), year=year)


def without_rules(project: Project) -> Project:
    """Reading needs none, and parsing them takes longer than a search."""
    population = project.population.model_copy(update={"rules": (), "breakdowns": {}})
    return project.model_copy(update={"population": population})


def searchable(register: RegisterPlan) -> list[str]:
    return [*register.pair.compared, *register.spellings.identifiers]


def plan_queries(register: RegisterPlan, names: Sequence[str], table: str) -> Plan:
    """A source whose columns are `id` and given_1, given_2... for the attributes `names`."""
    project, choices = register.plan.project, searchable(register)
    for name in names:
        if name not in choices:
            raise Refusal(f"The register cannot be searched by {name}. {suggestion(name, choices)}")
    columns = {name: _as_typed(project, name, f"given_{n}") for n, name in enumerate(names, 1)}
    spec = Source(table=table, id="id", columns=columns)
    # What is asked for often is no placeholder.
    attributes = {
        name: each.model_copy(update={"placeholders": False})
        for name, each in project.attributes.items()
    }
    source = SourcePlan(QUERY, spec, register.year, table=table, linked=True)
    source.attributes = [name for name in names if name in register.pair.compared]
    source.identifiers = [name for name in names if name not in source.attributes]
    source.read(["id", *(each.origin[0] for each in columns.values())], "a query")
    source.worded = {*source.columns.values()} - {"id"}
    return Plan(project.model_copy(update={"attributes": attributes}), {QUERY: source}, {}, [])


def _as_typed(project: Project, name: str, origin: str) -> Column:
    """A value may be typed in its clean form, or as any source writes it."""
    held = [each.columns[name] for each in project.sources.values() if name in each.columns]
    parts = {each.part for each in held}
    formats = [text for each in held for text in each.format]
    return Column.model_validate(
        {
            "from": origin,
            "part": parts.pop() if len(parts) == 1 else None,
            "format": list(dict.fromkeys(["%Y-%m-%d", *formats])) if formats else [],
            "partial": any(each.partial for each in held),
            "width": min((each.width or 0 for each in held), default=0) or None,
            "values": {old: new for each in reversed(held) for old, new in each.values.items()},
        }
    )


def narrowed(pair: PairPlan, names: Sequence[str]) -> PairPlan:
    """It compares only `names`, and what they may have changed places with."""
    names = [name for name in pair.compared if name in names] or list(pair.compared)[:1]
    kept = {
        name: each
        for name, each in pair.compared.items()
        if name in names or each.swaps_with in names
    }
    return replace(pair, compared=kept)
