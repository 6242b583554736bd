"""What the project file says of each inferred attribute and column."""

from itertools import accumulate
from typing import Any

from sqlmpi.files.statements import statement
from sqlmpi.infer.columns import SUFFIXES, TITLES
from sqlmpi.infer.match import Match

_WORD = {"given": "first", "family": "last"}
_LISTED = ("phone", "email", "postcode", "code", "category", "name", "address", "organisation")
_NEAR_WHOLE_NUMBERS = ["distance:1", "distance:2", "distance:5", "levenshtein:1"]
# Without labels, finer steps tell slips from relatives. Each list follows the level that keys it.
_MORE_LEVELS = {
    "name": {"jaro_winkler:0.92": ["levenshtein:2"]},
    "date": {
        "month_day+levenshtein:1": ["month_day+anagram", "days_apart:1"],
        "year": ["years_apart:1", "years_apart:10"],
    },
    "email": {"levenshtein:2": ["jaro_winkler:0.88"]},
}
_SHORT_NAME = 4  # letters; two such names that are near are mostly two names, and no slip
_TEXTS = ("text", "organisation")
_NEAR_AMOUNTS = ["relative:0.1", "relative:0.3", "relative:0.5"]
# Things are told from their nearest rivals by how alike their texts are, which takes fine steps.
_SIMILARITIES = [f"similar:{percent / 100}" for percent in range(90, 9, -5)]


def attribute_settings(attributes: dict[str, Match]) -> dict[str, Any]:
    kinds = {match.kind for match in attributes.values()}
    settings = {name: _attribute(match, "name" in kinds) for name, match in attributes.items()}
    if swapping := _swapping(attributes):
        settings[swapping[0]]["swaps_with"] = swapping[1]
    if "name" not in kinds and (title := _title(attributes)):
        settings[title]["title"] = True
    return {name: each if len(each) > 1 else each["type"] for name, each in settings.items()}


def _title(attributes: dict[str, Match]) -> str | None:
    """What the things are called, if one header says so and a longer text could be taken for it."""
    texts = {name: each for name, each in attributes.items() if each.kind in _TEXTS}
    titles = [n for n, each in texts.items() if each.role == "name" or each.named.meaning.is_title]
    if len(titles) != 1:
        return None
    longest = max(texts, key=lambda name: texts[name].named.column.length)
    return titles[0] if longest != titles[0] else None


def _attribute(match: Match, of_people: bool) -> dict[str, Any]:
    kind, columns = match.kind, [each.column for each in match.fields]
    run = max(match.fields, key=lambda each: len(each.columns))
    settings: dict[str, Any] = {"type": kind}
    if kind in _MORE_LEVELS:
        settings["compare"] = _levels(kind)
    if kind == "date" or (kind == "name" and _longest_word(match) > _SHORT_NAME):
        settings["rarity"] = "commoner"
    if kind == "code" and run.is_run:
        settings["levels"] = list(accumulate(column.usual_length for column in run.columns))
    elif kind == "number" and match.whole:
        settings["compare"] = _NEAR_WHOLE_NUMBERS
    elif kind == "number" and any(column.money for column in columns):
        settings["compare"] = _NEAR_AMOUNTS
    elif kind in _TEXTS and len(match.fields) == 2 and not of_people:
        settings["compare"] = _SIMILARITIES
    elif kind == "name":
        titled = any(column.titled > 0.005 for column in columns)
        suffixed = any(column.suffixed for column in columns)
        settings["stop_words"] = [*TITLES * titled, *SUFFIXES * suffixed]
        settings["missing"] = list(match.missing)
        settings["nicknames"] = match.role == "given_name" and not columns[0].unspaced
    if match.spells_name:
        settings["compare"] = ["equal"]
    if kind in _LISTED:
        settings["separator"] = sorted(set().union(*(each.separators for each in match.fields)))
    return {key: value for key, value in settings.items() if value}


def _longest_word(match: Match) -> float:
    """In letters, on average, in the file that has the longest."""
    return max(each.column.length / max(each.column.words, 1) for each in match.fields)


def _levels(kind: str) -> list[str]:
    """The type's own, and those of _MORE_LEVELS."""
    levels = statement("infer/levels.sql", kind=kind).split()
    for after, added in _MORE_LEVELS[kind].items():
        place = levels.index(after) + 1
        levels[place:place] = [each for each in added if each not in levels]
    return levels


def _swapping(attributes: dict[str, Match]) -> list[str]:
    """The first name and the surname, which get written in each other's place."""
    names = {
        name: match
        for name, match in attributes.items()
        if match.kind == "name" and match.tells_apart
    }
    if len(names) == 2:
        return list(names)

    def fullest(role: str) -> list[str]:
        columns = {name: match.named.column for name, match in names.items() if match.role == role}
        return sorted(columns, key=lambda n: -columns[n].filled * (1 - columns[n].several_words))[
            :1
        ]

    both = fullest("given_name") + fullest("surname")
    return both if len(both) == 2 else []


def column_settings(match: Match, side: int) -> str | dict[str, Any]:
    field = match.by_file[side]
    names = [column.name for column in field.columns]
    origin: dict[str, object] = {"from": names if len(names) > 1 else names[0]}
    if field.computed:
        origin = {
            "sql": " ".join(statement("infer/expression.sql", field=field).split("\n")).strip()
        }
    formats = field.formats * (field.kind == "date")
    settings = origin | {
        "join": field.join,
        "part": _word(match, side),
        "format": list(formats) if len(formats) > 1 else "".join(formats),
        "partial": match.kind == "date",
        "decimal": field.reading.decimal.strip("."),
        "width": _lost_zeros(match, side),
        "values": dict(field.recoded),
    }
    settings = {key: value for key, value in settings.items() if value}
    return names[0] if settings == {"from": names[0]} else settings


def _word(match: Match, side: int) -> str | None:
    """Against one word of a full name, a compound name in its own column gives one word too."""
    field = match.by_file[side]
    if field.part:
        return (
            (_WORD[field.part] if field.inverted else field.part) if field.part in _WORD else None
        )
    parts = [_WORD[each.part] for each in match.fields if each.part in _WORD]
    return parts[0] if parts and field.column.several_words else None


def _lost_zeros(match: Match, side: int) -> int | None:
    """The width of a date or code whose leading zeros a spreadsheet may have dropped."""
    field = match.by_file[side]
    if match.kind == "date" and field.formats[0] in ("%d%m%Y", "%m%d%Y"):
        return 8
    if match.kind not in ("code", "postcode") or field.is_run or field.column.integers <= 0.9:
        return None
    for other in match.fields:
        fixed = all(each.of_usual_length > 0.99 and each.integers > 0.9 for each in other.columns)
        width = sum(column.usual_length for column in other.columns)
        shorter = field.column.length < width - 0.01 and field.column.usual_length >= width - 1
        if match.kind == "postcode" and other.column.long_zips > 0.9 > field.column.long_zips:
            return 5
        if other is not field and fixed and shorter:
            return width
    return None
