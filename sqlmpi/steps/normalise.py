"""Normalise: each distinct spelling is cleaned once, and a record becomes a row of numbers."""

from collections.abc import Iterable

from sqlmpi.db.script import Joins, Script
from sqlmpi.plan import Plan, placeholders
from sqlmpi.plan.readings import Lookup, Reading, lookups_of, reading_of, sentinels_of
from sqlmpi.plan.sources import SourcePlan

# Edit distance takes time by the product of two lengths, and Oracle's text ends at 4000 bytes.
LONGEST = 1000
ERASED = "sqlmpi_erased"
_VALUE_FIGURES = ("missing", "placeholders", "invalid", "valid", "other_script", "too_long")
_STEPS = ("list", "spacing", "rewording", "arrangement", "cleaning")  # macros of _rules.sql


def normalise(script: Script, plan: Plan) -> None:
    """Makes tmp_dictionary, and tmp_SOURCE_records and tmp_SOURCE_ids for each source."""
    clean_values(script, plan)
    number_values(script, plan, script.tmp("dictionary"))
    code_records(script, plan)


def clean_values(script: Script, plan: Plan) -> None:
    """Makes tmp_SOURCE_input, tmp_SOURCE_ids, tmp_spellings and tmp_cleaned."""
    if any(source.erased for source in plan.linked):
        prepare_erased(script)
    for source in plan.sources.values():
        read_source(script, source)
    read_similar(script, plan)
    lookups = [each for source in plan.linked for each in _lookups(script, plan, source)]
    readings = [reading for lookup in lookups for reading in lookup.readings]
    repeating = [source.name for source in plan.linked if source.repeats]
    script.create(
        script.tmp("spellings"),
        "normalise/spellings.sql",
        lookups=lookups,
        repeating=repeating,
        phrases=placeholders.PHRASES,
        late={each.name: own for each in plan.linked if (own := sentinels_of(each.spec.missing))},
    )
    _type(script, readings, repeating)
    if sought := any(each.attribute.placeholders for each in readings):
        _find_placeholders(script, readings, repeating)
    lists = any(each.attribute.separator for each in readings)
    make = script.create if lists else script.view
    make(script.tmp("cleaned"), "normalise/cleaned.sql", lists=lists, sought=sought)
    _count_values(script, readings)


def number_values(script: Script, plan: Plan, name: str) -> None:
    """Makes a table shaped like tmp_dictionary, whose codes follow the order of the values."""
    script.create(name, "normalise/dictionary.sql", plan=plan)


def code_records(script: Script, plan: Plan) -> None:
    """Makes tmp_SOURCE_records, with whatever codes tmp_dictionary holds by now."""
    script.create(script.tmp("codes"), "normalise/codes.sql", Joins.WRITTEN)
    script.drop(script.tmp("spellings"))
    for source in plan.linked:
        script.create(
            script.tmp(source.name, "records"),
            "normalise/records.sql",
            Joins.WRITTEN,
            source=source,
            lookups=_lookups(script, plan, source),
            identifiers=_identifiers(script, plan, source).values(),
            flags={
                flag: source.sql(text, script.renderer, condition=True)
                for flag, text in source.flags.items()
            },
        )
    script.drop(*map(script.tmp, ("codes", "cleaned", "typed")))
    _code_bridges(script, plan)
    table = script.tmp("record_figures")
    script.create(table, "normalise/record_figures.sql", sources=plan.linked)
    script.check("normalise/one_record_each.sql", sources=plan.linked)
    _keep_figures(script, table, "'all'", ("records", "excluded"))


def prepare_erased(script: Script) -> None:
    sentence = "The MD5 of each id whose person was erased. No run reads such a record again."
    script.lasting_table(script.kept(ERASED), sentence, {"source_name": "label", "digest": "label"})


def read_source(script: Script, source: SourcePlan) -> None:
    """Makes tmp_SOURCE_input: the included rows of the year, with `id` and `source.columns`."""
    included, filtered = script.tmp(source.name, "input"), source.spec.filter
    year_rows = script.tmp(source.name, "rows") if filtered else included
    copied = source.linked and (source.costly or script.renderer.db.copies_sources)
    erased_ids = None
    if source.linked and source.erased and not copied:
        erased_ids = script.tmp(source.name, "erased")
        script.create(erased_ids, "normalise/erased.sql", source=source)
    make = script.create if copied else script.view
    make(year_rows, "normalise/input.sql", source=source, erased_ids=erased_ids)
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
    """Makes tmp_ATTRIBUTE__LEVEL_listed for each table of similar pairs."""
    for table in plan.similar:
        read_source(script, table)
        script.create(script.tmp(table.name, "listed"), "normalise/similar.sql", table=table)


def _lookups(script: Script, plan: Plan, source: SourcePlan) -> list[Lookup]:
    return lookups_of(source, plan.project, script.renderer)


def _identifiers(script: Script, plan: Plan, source: SourcePlan) -> dict[str, Reading]:
    return {
        name: reading_of(source, name, plan.project, script.renderer) for name in source.identifiers
    }


def _type(script: Script, readings: list[Reading], repeating: list[str]) -> None:
    """In each step, readings that are treated alike share one branch of the statement."""
    macros = script.renderer.macros("normalise/_rules.sql")
    steps = {}
    for step in _STEPS:
        rules: dict[str, list[Reading]] = {}
        for reading in readings:
            if rule := str(getattr(macros, step)(reading)).strip():
                rules.setdefault(rule, []).append(reading)
        steps[f"{step}s"] = {rule: _named(alike, readings) for rule, alike in rules.items()}
    particular = any(by == "reading" for step in steps.values() for by, _ in step.values())
    values = {"repeating": repeating, "particular": particular, **steps}
    script.create(script.tmp("typed"), "normalise/typed.sql", Joins.WRITTEN, **values)


def _named(some: list[Reading], every: list[Reading]) -> tuple[str, list[str]]:
    """The column that tells some readings from the rest, and its values for them."""
    names = _attributes(some)
    whole = len(some) == sum(each.name in names for each in every)
    return ("attribute", names) if whole else ("reading", list(map(str, some)))


def _find_placeholders(script: Script, readings: list[Reading], repeating: list[str]) -> None:
    sought = [each for each in readings if each.attribute.placeholders]
    patterns: dict[tuple[str, str], list[str]] = {}
    for when, setting in (("always", "placeholders"), ("common", "suspects")):
        for name, kind in {each.name: each.type for each in sought}.items():
            if pattern := getattr(kind, setting, None):
                patterns.setdefault((when, pattern), []).append(name)
    script.create(
        script.tmp("placeholders"),
        "normalise/placeholders.sql",
        rules=placeholders,
        patterns=patterns,
        repeating=repeating,
        seldom_shared=_attributes(each for each in sought if hasattr(each.type, "seldom_shared")),
        categories=_attributes(each for each in readings if each.attribute.type == "category"),
        exempt=_attributes(each for each in readings if not each.attribute.placeholders),
    )


def _attributes(readings: Iterable[Reading]) -> list[str]:
    return list(dict.fromkeys(each.name for each in readings))


def _count_values(script: Script, readings: list[Reading]) -> None:
    sparse = _attributes(each for each in readings if hasattr(each.type, "sparse"))
    table = script.tmp("value_figures")
    script.create(table, "normalise/value_figures.sql", longest=LONGEST, sparse=sparse)
    expected: dict[str, list[str]] = {}
    for name, kind in {each.name: each.type for each in readings}.items():
        expected.setdefault(kind.expected, []).append(name)
    values = {"readings": readings, "expected": expected, "longest": LONGEST}
    script.check("normalise/of_their_type.sql", **values)
    _keep_figures(script, table, "attribute", _VALUE_FIGURES)


def _keep_figures(script: Script, table: str, item: str, measures: tuple[str, ...]) -> None:
    script.insert(
        script.tmp("metrics"), "normalise/figures.sql", table=table, item=item, measures=measures
    )


def _code_bridges(script: Script, plan: Plan) -> None:
    unlinked = (each for each in plan.sources.values() if not each.linked)
    if bridges := {each.name: _identifiers(script, plan, each) for each in unlinked}:
        held = {name: plan.project.attributes[name] for own in bridges.values() for name in own}
        table = script.tmp("bridges")
        script.create(table, "normalise/bridges.sql", bridges=bridges, identifiers=held)
    for number, name in enumerate(bridges, 1):
        script.view(script.tmp(name, "records"), "normalise/bridge.sql", number=number)
