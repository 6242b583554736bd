"""Normalise: each distinct spelling is cleaned once, and a record becomes a row of numbers."""

from collections.abc import Iterable
from itertools import product

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan import Plan, placeholders
from sqlmpi.plan.readings import Lookup, Reading, lookups_of, reading_of
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.steps.metrics import measure

# Edit distance takes time by the product of two lengths, and Oracle's text ends at 4000 bytes.
LONGEST = 1000
_VALUE_FIGURES = ("missing", "placeholders", "invalid", "valid", "other_script", "too_long")
_STEPS = ("list", "spacing", "rewording", "arrangement", "cleaning")  # macros of _rules.sql


def normalise(script: Script, plan: Plan) -> None:
    """Makes tmp_dictionary, and tmp_SOURCE_records and tmp_SOURCE_ids for each source."""
    clean_values(script, plan)
    number_values(script, plan, script.tmp("dictionary"))
    code_records(script, plan)


def clean_values(script: Script, plan: Plan) -> None:
    """Makes tmp_SOURCE_input, tmp_SOURCE_ids, tmp_spellings and tmp_cleaned."""
    for source in plan.sources.values():
        read_source(script, source)
    read_similar(script, plan)
    lookups = [each for source in plan.linked for each in _lookups(script, plan, source)]
    readings = [reading for lookup in lookups for reading in lookup.readings]
    spelt = {"lookups": lookups, "phrases": placeholders.PHRASES}
    script.create(script.tmp("spellings"), "normalise/spellings.sql", **spelt)
    _type(script, readings)
    _find_placeholders(script, readings)
    lists = any(each.attribute.separator for each in readings)
    make = script.create if lists else script.view
    make(script.tmp("cleaned"), "normalise/cleaned.sql", lists=lists)
    sparse = _attributes(each for each in readings if hasattr(each.type, "sparse"))
    for source in plan.linked:
        figures = {"source": source, "longest": LONGEST, "sparse": sparse}
        template = "normalise/value_figures.sql"
        measure(script, source.name, "normalise", _VALUE_FIGURES, template, **figures)
    script.check("normalise/of_their_type.sql", readings=readings, longest=LONGEST)


def number_values(script: Script, plan: Plan, name: str) -> None:
    """Makes a table shaped like tmp_dictionary, whose codes follow the order of the values."""
    script.create(name, "normalise/dictionary.sql", plan=plan)


def code_records(script: Script, plan: Plan) -> None:
    """Makes tmp_SOURCE_records, with whatever codes tmp_dictionary holds by now."""
    script.create(script.tmp("codes"), "normalise/codes.sql", Joins.WRITTEN)
    script.drop(script.tmp("spellings"))
    for source in plan.sources.values():
        _code(script, plan, source)
    for source in plan.linked:
        figures = ("records", "excluded")
        template = "normalise/record_figures.sql"
        measure(script, source.name, "normalise", figures, template, source=source)
        id_column = f", column {source.spec.id}: "
        script.check("normalise/one_record_each.sql", source=source, id_column=id_column)
    script.drop(*map(script.tmp, ("codes", "cleaned", "typed")))


def read_source(script: Script, source: SourcePlan) -> None:
    """Makes tmp_SOURCE_input: the included rows of the year, with `id` and `source.columns`."""
    included, filtered = script.tmp(source.name, "input"), source.spec.filter
    year_rows = script.tmp(source.name, "rows") if filtered else included
    copied = source.linked and (source.costly or script.renderer.db.copies_sources)
    (script.create if copied else script.view)(year_rows, "normalise/input.sql", source=source)
    if filtered:
        condition = source.sql(filtered, script.renderer, condition=True)
        script.view(included, "normalise/included.sql", source=source, condition=condition)
    if not source.linked:
        return
    script.view(script.tmp(source.name, "ids"), "normalise/ids.sql", source=source)
    if source.year_column:
        message = (
            f"Source {source.name}, column {source.spec.year_column}: "
            f"no row is of the year {source.year}. Check --year."
        )
        template = "normalise/year_is_there.sql"
        script.check(template, source=source, year_rows=year_rows, message=message)


def read_similar(script: Script, plan: Plan) -> None:
    """Makes tmp_ATTRIBUTE__LEVEL_listed for each table of similar pairs. `describe_values` reads it."""
    for table in plan.similar:
        read_source(script, table)
        script.create(script.tmp(table.name, "listed"), "normalise/similar.sql", table=table)


def _lookups(script: Script, plan: Plan, source: SourcePlan) -> list[Lookup]:
    return lookups_of(source, plan.project, script.renderer)


def _type(script: Script, readings: list[Reading]) -> None:
    """In each step, readings that are treated alike share one branch of the statement."""
    macros = script.renderer.macros("normalise/_rules.sql")
    steps: dict[str, dict[str, list[Reading]]] = {f"{step}s": {} for step in _STEPS}
    for reading, step in product(readings, _STEPS):
        if rule := str(getattr(macros, step)(reading)).strip():
            steps[f"{step}s"].setdefault(rule, []).append(reading)
    script.create(script.tmp("typed"), "normalise/typed.sql", Joins.WRITTEN, **steps)


def _find_placeholders(script: Script, readings: list[Reading]) -> None:
    patterns: dict[tuple[str, str], list[str]] = {}
    for when, setting in (("always", "placeholders"), ("common", "suspects")):
        for name, kind in {each.name: each.type for each in readings}.items():
            if pattern := getattr(kind, setting, None):
                patterns.setdefault((when, pattern), []).append(name)
    script.create(
        script.tmp("placeholders"),
        "normalise/placeholders.sql",
        rules=placeholders,
        patterns=patterns,
        seldom_shared=_attributes(each for each in readings if hasattr(each.type, "seldom_shared")),
        categories=_attributes(each for each in readings if each.attribute.type == "category"),
        exempt=_attributes(each for each in readings if not each.attribute.placeholders),
    )


def _attributes(readings: Iterable[Reading]) -> list[str]:
    return list(dict.fromkeys(each.name for each in readings))


def _code(script: Script, plan: Plan, source: SourcePlan) -> None:
    renderer = script.renderer
    script.create(
        script.tmp(source.name, "records"),
        "normalise/records.sql" if source.linked else "normalise/bridge.sql",
        Joins.WRITTEN,
        source=source,
        lookups=_lookups(script, plan, source),
        identifiers=[
            reading_of(source, name, plan.project, renderer) for name in source.identifiers
        ],
        flags={
            flag: source.sql(text, renderer, condition=True) for flag, text in source.flags.items()
        },
    )
