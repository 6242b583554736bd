"""Normalise: each distinct spelling is cleaned once, and a record becomes a row of numbers."""

import datetime

from sqlmpi.db.folding import fold
from sqlmpi.db.script import Joins, Script
from sqlmpi.plan import Plan
from sqlmpi.plan.readings import Lookup, Reading, lookups_of, reading_of
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.project.attributes import Attribute
from sqlmpi.steps.metrics import measure

# Edit distance takes time by the product of two lengths, and Oracle's text ends at 4000 bytes.
LONGEST = 1000
_VALUE_FIGURES = ("missing", "invalid", "valid", "other_script", "too_long")
_WORD_AT = {"first": 1, "last": -1}


def normalise(script: Script, plan: Plan) -> None:
    """Makes tmp_dictionary, and tmp_SOURCE_records and tmp_SOURCE_ids for each source."""
    clean_values(script, plan)
    number_values(script, plan, script.tmp("dictionary"))
    code_records(script, plan)


def clean_values(script: Script, plan: Plan) -> None:
    """Makes tmp_SOURCE_input, tmp_SOURCE_ids, tmp_spellings and tmp_cleaned."""
    for source in plan.sources.values():
        read_source(script, source)
    lookups = [each for source in plan.linked for each in _lookups(script, plan, source)]
    readings = [reading for lookup in lookups for reading in lookup.readings]
    script.create(script.tmp("spellings"), "normalise/spellings.sql", lookups=lookups)
    _clean(script, plan, readings)
    for source in plan.linked:
        figures = {"source": source, "longest": LONGEST}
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
    script.drop(script.tmp("codes"), script.tmp("cleaned"))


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


def _lookups(script: Script, plan: Plan, source: SourcePlan) -> list[Lookup]:
    return lookups_of(source, plan.project, script.renderer)


def _clean(script: Script, plan: Plan, readings: list[Reading]) -> None:
    """Readings that are cleaned alike share one branch of the statement."""
    rules: dict[str, list[Reading]] = {}
    cuts: dict[int, list[Reading]] = {}
    for each in readings:
        year = plan.sources[each.source].year or datetime.date.today().year
        rule = str(each.type.clean("text", "folded", each.column, year)).strip()
        rules.setdefault(rule, []).append(each)
        if each.column.part:
            cuts.setdefault(_WORD_AT[each.column.part], []).append(each)
    rewordings = {each.name: changes for each in readings if (changes := _changes(each.attribute))}
    values = {"rules": rules, "cuts": cuts, "rewordings": rewordings}
    script.create(script.tmp("cleaned"), "normalise/cleaned.sql", Joins.WRITTEN, **values)


def _changes(attribute: Attribute) -> list[tuple[str, str]]:
    """Abbreviations and stop words, with each word to be replaced between < and >."""
    changes = [*attribute.abbreviations.items(), *((word, "") for word in attribute.stop_words)]
    return [(f"<{fold(old).replace(' ', '><')}>", f" {fold(new)} ") for old, new in changes]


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
