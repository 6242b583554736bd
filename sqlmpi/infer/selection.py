"""Which of many corresponding columns are worth comparing."""

import math
from collections.abc import Sequence
from dataclasses import replace

import duckdb

from sqlmpi.db.layout import Layout
from sqlmpi.infer.columns import fetch
from sqlmpi.infer.pairing import Match, anchors_of

MAX_ATTRIBUTES = 20
KINDS = ("name", "date", "text", "code", "number", "category")
_FEW = 12  # up to this many attributes, a useless one costs little
_FEWEST_PAIRS = 30
_DRAWN_ROWS = 50_000
_PROSE, _OPENING = 150, 100  # characters: the mean of a long text, and its part that is compared


def select(
    connection: duckdb.DuckDBPyConnection, matches: list[Match], layouts: Sequence[Layout]
) -> tuple[list[Match], list[tuple[Match, str]]]:
    """The matches to compare, and the others with their reasons."""
    matches = sorted(matches, key=_worth)
    reasons = {match.fields: reason for match in matches if (reason := _useless(match))}
    kept = [match for match in matches if match.fields not in reasons]
    if len(kept) > _FEW:
        steady = _steady(connection, kept, layouts)
        steady |= {match.fields: True for match in kept if match.spellings or match.shift}
        sure = [match for match in kept if _is_personal(match) or steady.get(match.fields)]
        untried = [match for match in kept if match not in sure and match.fields not in steady]
        for match in kept:
            changeable = match not in sure and match not in untried
            reasons[match.fields] = "agrees only by chance" if changeable else "less telling"
        kept = sure[:MAX_ATTRIBUTES] + untried[: max(_FEW - len(sure), 0)]
    rejected = [(match, reasons[match.fields]) for match in matches if match not in kept]
    named = any(match.kind == "name" for match in kept)
    return list(map(_shortened, kept)) if named else kept, rejected


def _shortened(match: Match) -> Match:
    """Text costs time by the square of its length, and beside names its opening says enough."""
    single = all(len(each.columns) == 1 and not each.part for each in match.fields)
    if not single or max(each.columns[0].length for each in match.fields) <= _PROSE:
        return match
    return replace(match, fields=tuple(replace(each, limit=_OPENING) for each in match.fields))


def _useless(match: Match) -> str | None:
    columns = [each.columns[0] for each in match.fields]
    # Constant in one file only, such as a nationality, it shows who of the other cannot be there.
    constant = all(column.different == 1 for each in match.fields for column in each.columns)
    if constant and match.filled > 20 and match.kind != "name":
        return "one value throughout"
    keys = match.kind == "code" and match.filled > 50 and all(each.unique for each in columns)
    if keys and (len(columns) == 1 or not match.overlap):
        return "no value occurs twice"
    alike = match.overlap > 0.2 or match.spellings
    if match.kind == "category" and match.filled > 20 and not alike:
        return "coded differently in the two files"
    return None


def _is_personal(match: Match) -> bool:
    return match.role not in (None, "quantity", "thing", "date", "record")


def _worth(match: Match) -> tuple[object, ...]:
    return (
        not _is_personal(match),
        KINDS.index(match.kind),
        -match.different,
        match.header.lower(),
    )


def _steady(
    connection: duckdb.DuckDBPyConnection, matches: list[Match], layouts: Sequence[Layout]
) -> dict[object, bool]:
    """Whether each agrees between records that plainly belong together, where that can be told."""
    anchors = anchors_of([match for match in matches if _is_personal(match)]) or anchors_of(matches)
    if not anchors:
        return {}
    counts = fetch(
        connection,
        "agreement",
        layouts=layouts,
        anchors=[match.fields for match in anchors],
        compared=[match.fields for match in matches],
        one_in=1 + min(layout.rows for layout in layouts) // _DRAWN_ROWS,
    )
    return {
        matches[index].fields: agree - chance
        > 3 * math.sqrt(1 + 2 * chance * max(1 - chance / n, 0))
        for index, n, agree, chance in counts
        if n >= _FEWEST_PAIRS
    }
