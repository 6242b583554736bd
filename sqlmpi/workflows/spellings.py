"""A pair publishes clean values only, so review reads the spellings of its few records anew."""

from collections.abc import Mapping
from datetime import UTC, datetime

from sqlmpi.db.folding import fold
from sqlmpi.db.session import Session
from sqlmpi.errors import Refusal
from sqlmpi.plan.readings import reading_of
from sqlmpi.plan.sources import SourcePlan, file_of, locate
from sqlmpi.review.cases import Values
from sqlmpi.review.verdict import Ref, timestamp
from sqlmpi.workflows.freshness import changed_at
from sqlmpi.workflows.setup import Setup


def changed_sources(setup: Setup, years: Mapping[str, int], since: str) -> list[str]:
    """Those whose file is newer."""
    newer = []
    for name, year in years.items():
        path = file_of(setup.project.sources[name], year, setup.data)
        if path and (nanoseconds := changed_at(path)):
            moment = timestamp(datetime.fromtimestamp(nanoseconds / 1e9, UTC))
            if since[:19] < moment[:19] <= timestamp():
                newer.append(name)
    return newer


def spell(
    session: Session,
    setup: Setup,
    published: SourcePlan,
    ids: str,
    clean: Mapping[Ref, Values],
    changed: bool,
) -> dict[Ref, Values] | None:
    """The records `ids` of one source, or None if it cannot be read.

    Of a source that has `changed` since, only the spellings that fold to the clean value are used.
    """
    try:
        spelt = _read(session, setup, published, ids)
    except Refusal:
        return None

    def shown(name: str, text: str | None, value: str | None) -> str | None:
        if text and published.spec.columns[name].part in ("given", "family"):
            text = _words_of(text, value)
        return text if text and not (changed and fold(text) != fold(value or "")) else value

    return {
        record: {name: shown(name, spelt[record].get(name), val) for name, val in values.items()}
        for record, values in clean.items()
        if record in spelt
    }


def _words_of(whole_name: str, value: str | None) -> str | None:
    """The run of words that was cleaned to `value`."""
    words, most = whole_name.replace(",", " ").split(), len((value or "").split())
    runs = (" ".join(words[at : at + n + 1]) for at in range(len(words)) for n in range(most))
    return next((run for run in runs if fold(run) == value), None)


def _read(session: Session, setup: Setup, published: SourcePlan, ids: str) -> dict[Ref, Values]:
    """A date or a number is left out: two are compared best in one form."""
    script, project, renderer = session.script, setup.project, session.renderer
    source = locate(project, published.name, published.year, setup.place(renderer, session.engine))
    source.linked, purpose = True, f"sources.{source.name}"
    source.erased = published.erased  # none: the ids that are asked for are published ones
    source.read([source.spec.id, source.spec.year_column], purpose)
    for name in published.attributes:
        source.read(source.origin(name), purpose)
    readings = [reading_of(source, name, project, renderer) for name in published.attributes]
    readings = [each for each in readings if not hasattr(each.type, "as_number")]
    inputs = list(dict.fromkeys(name for each in readings for name in each.inputs if name != "id"))
    source.worded |= {*inputs}
    rows = script.view(script.tmp(source.name, "spelt"), "normalise/input.sql", source=source)
    given = {"source": source, "rows": rows, "ids": ids, "inputs": inputs, "readings": readings}
    return {
        (source.name, record): {each.name: text for each, text in zip(readings, row, strict=True)}
        for record, *row in session.ask("review/spelt.sql", **given).rows
    }
