"""What the project file says of each inferred attribute and column."""

from itertools import accumulate
from typing import Any

from sqlmpi.files.statements import statement
from sqlmpi.infer.columns import TITLES
from sqlmpi.infer.pairing import Match


def attribute_settings(attributes: dict[str, Match]) -> dict[str, Any]:
    settings: dict[str, dict[str, Any]] = {}
    for name, match in attributes.items():
        settings[name] = {"type": match.kind}
        if levels := _levels(match):
            settings[name]["levels"] = levels
        elif compare := _comparisons(match):
            settings[name]["compare"] = compare
        if match.kind == "name" and any(each.columns[0].titled for each in match.fields):
            settings[name]["stop_words"] = list(TITLES)
    if swapping := _swapping(attributes):
        settings[swapping[0]]["swaps_with"] = swapping[1]
    return {name: each if len(each) > 1 else each["type"] for name, each in settings.items()}


def _levels(match: Match) -> list[int]:
    run = max(match.fields, key=lambda each: len(each.columns))
    if match.kind != "code" or len(run.columns) == 1:
        return []
    return list(accumulate(column.usual_length for column in run.columns))


def _comparisons(match: Match) -> list[str]:
    """Where the column is known better than its type's defaults assume."""
    if match.kind == "number" and match.whole and match.role in ("quantity", "birth"):
        return ["distance:1", "distance:2", "distance:5", "levenshtein:1"]
    if match.kind == "code" and match.role == "phone":  # with or without a country's prefix
        return ["suffix:8", "levenshtein:1", "levenshtein:2"]
    return []


def _swapping(attributes: dict[str, Match]) -> list[str]:
    """The first name and the surname, which get written in each other's place."""
    names = {name: match for name, match in attributes.items() if match.kind == "name"}
    if len(names) == 2:
        return list(names)

    def fullest(role: str) -> list[str]:
        found = [name for name, match in names.items() if match.role == role]
        columns = {name: names[name].fields[0].columns[0] for name in found}
        found.sort(key=lambda name: -columns[name].filled * (1 - columns[name].several_words))
        return found[:1]

    both = fullest("first name") + fullest("last name")
    return both if len(both) == 2 else []


def column_settings(match: Match, side: int) -> str | dict[str, Any]:
    field = match.fields[side]
    names = [column.name for column in field.columns]
    origin: dict[str, object] = {"from": names if len(names) > 1 else names[0]}
    shift = match.shift * side
    if field.part in ("middle", "year") or field.inverted or field.cut or shift:
        expression = statement("infer/extract.sql", field=field, shift=shift)
        origin = {"sql": expression.strip()}
    settings = origin | {
        "join": field.join,
        "part": _word(match, side),
        "format": list(field.formats) if len(field.formats) > 1 else "".join(field.formats),
        "partial": match.kind == "date",
        "width": _lost_zeros(match, side),
        "values": match.spellings if side else None,
    }
    settings = {key: value for key, value in settings.items() if value}
    if field.part == "year":
        settings.pop("format", None)
    return names[0] if settings == {"from": names[0]} else settings


def _word(match: Match, side: int) -> str | None:
    """Against one word of a full name, a compound name in its own column gives one word too."""
    field, parts = match.fields[side], {each.part for each in match.fields} & {"first", "last"}
    if field.part:
        return field.part if field.part in parts else None
    return parts.pop() if parts and field.columns[0].several_words else None


def _lost_zeros(match: Match, side: int) -> int | None:
    """The width of a date or code whose leading zeros a spreadsheet may have dropped."""
    if match.kind == "date" and match.fields[side].formats[0] in ("%d%m%Y", "%m%d%Y"):
        return 8
    if match.kind != "code" or len(match.fields) == 1 or len(match.fields[side].columns) > 1:
        return None
    own, other = match.fields[side].columns[0], match.fields[1 - side].columns
    fixed = all(column.of_usual_length > 0.99 and column.integers > 0.9 for column in other)
    width = sum(column.usual_length for column in other)
    shorter = own.integers > 0.9 and own.length < width - 0.01
    return width if fixed and shorter and own.usual_length >= width - 1 else None
