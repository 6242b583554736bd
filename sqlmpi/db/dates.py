"""Date formats as regular expressions over folded text, so that every engine parses alike."""

import re
from dataclasses import dataclass

from sqlmpi.db.folding import fold
from sqlmpi.errors import Refusal

ISO = "%Y-%m-%d"
_PART_OF = {"Y": "year", "y": "year", "m": "month", "b": "month", "B": "month", "d": "day"}
_TIME_STARTS = re.compile(r"%[HIMSfpzZ].*")


@dataclass(frozen=True)
class DatePattern:
    regex: str
    codes: str  # such as dmY
    groups: dict[str, int]  # year, month, day -> the group that holds it


def date_pattern(date_format: str) -> DatePattern:
    """Any punctuation stands for any other, and a time after the date is ignored."""
    between, *rest = _TIME_STARTS.sub("", date_format).split("%")
    codes = [piece[:1] for piece in rest]
    if sorted(_PART_OF.get(code, "") for code in codes) != ["day", "month", "year"]:
        raise Refusal(
            f"The date format {date_format!r} needs one year (%Y or %y), one month (%m, %b or %B) "
            "and one day (%d), as in %d/%m/%Y."
        )
    gaps = [rest[0][1:], rest[1][1:]]
    digits = "[0-9]{1,2}" if all(gaps) else "[0-9]{2}"
    shapes = {"Y": "[0-9]{4}", "y": "[0-9]{2}", "b": "[A-Z]{3,9}", "B": "[A-Z]{3,9}"}
    first, second, third = (f"({shapes.get(code, digits)})" for code in codes)
    one, two = (f" ?{fold(gap)} ?" if fold(gap) else " " * bool(gap) for gap in gaps)
    start = f"{fold(between)} ?" if fold(between) else ""
    return DatePattern(
        f"^{start}{first}{one}{second}{two}{third}([^0-9].*)?$",
        "".join(codes),
        {_PART_OF[code]: place for place, code in enumerate(codes, 1)},
    )


def date_patterns(formats: tuple[str, ...]) -> list[DatePattern]:
    """The given formats, then ISO, which is how a column of the database's date type reads."""
    patterns: dict[str, DatePattern] = {}
    for pattern in map(date_pattern, (*(formats or ["%Y%m%d"]), ISO)):
        patterns.setdefault(pattern.regex, pattern)
    return list(patterns.values())
