"""Statements that show pairs to a person. From a published result they need no source."""

from collections.abc import Mapping, Sequence
from typing import Any

from sqlmpi.db.script import Script
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.project import Project
from sqlmpi.steps.compare import Comparer

RIVALS = 5  # of each record
ROWS = 200  # in one statement
PAIR_OF_IDS = {"left_id": "text", "right_id": "text"}
RECORD = {"source_name": "label", "record_id": "text"}


def give(
    script: Script, name: str, columns: Mapping[str, str], rows: Sequence[Sequence[object]]
) -> str:
    """A scratch table of rows from Python. They are bound, since they may be personal."""
    table = script.create(script.tmp("given", name), "review/no_rows.sql", columns=columns)
    for start in range(0, len(rows), ROWS):
        script.insert(table, "review/rows.sql", rows=rows[start : start + ROWS])
    return table


def published(script: Script, pair: PairPlan) -> str:
    return script.view(script.tmp(pair.name, "published"), "review/published.sql", pair=pair)


def with_rivals(script: Script, pair: PairPlan, result: str, asked: str) -> str:
    """Makes tmp_PAIR_shown from the `asked` (left_id, right_id). Returns the table of its ids."""
    given: dict[str, Any] = {"pair": pair, "result": result, "asked": asked, "rivals": RIVALS}
    shown = script.create(script.tmp(pair.name, "shown"), "review/shown.sql", **given)
    return script.create(script.tmp("shown_ids"), "review/ids.sql", pair=pair, shown=shown)


def restore(script: Script, pair: PairPlan, project: Project, ids: str) -> None:
    """From the published tables, what the normalise stage leaves, for the records `ids` alone."""
    sources = [side.source for side in pair.distinct_sides]
    given: dict[str, Any] = {"sources": sources, "attributes": project.attributes}
    script.create(script.tmp("dictionary"), "review/dictionary.sql", **given)
    for side in pair.distinct_sides:
        found = script.tmp(side.source.name, "found")
        script.create(found, "review/found.sql", source=side.source, ids=ids)
        script.create(side.records, "review/records.sql", source=side.source, found=found)


def compare_shown(script: Script, pair: PairPlan, ids: str) -> None:
    """The results `pairs`, with their comparison vectors, and `values_SOURCE`."""
    comparer, shown = Comparer(script, pair), script.tmp(pair.name, "shown")
    comparer.offer_pairs(shown, "The shown pairs are the candidates.")
    given = {"pair": pair, "comparisons": comparer.comparisons, "shown": shown}
    script.query("pairs", "review/compared.sql", comparer.joins, **given)
    for source in (side.source for side in pair.distinct_sides):
        script.query(f"values_{source.name}", "review/values.sql", source=source, ids=ids)
