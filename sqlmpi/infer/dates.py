"""Choosing a column's date formats from counts of the values that fit each."""

import re
from dataclasses import dataclass

from sqlmpi.db.dates import ISO, LANGUAGE, SPREADSHEET
from sqlmpi.errors import Refusal
from sqlmpi.project.sources import Column

PARTIAL = ("%Y-%m", "%m-%Y", "%B-%Y", "%Y")
# By the measure of a column that shows them, and in order of preference. A hyphen stands for any
# punctuation, and %B for a month's name in any language.
SHAPES = {
    "year_first": (ISO, "%Y-%m"),
    "year_last": ("%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%y-%m-%d", "%m-%Y"),
    "month_named": (
        *("%d-%B-%Y", "%B-%d-%Y", "%d-%B-%y", "%B-%d-%y", "%Y-%B-%d"),
        *("%Y-%d-%B", "%d%B%Y", "%d%B%y", "%d-%B-%Y (hr)", "%d-%B-%y (hr)", "%B-%Y"),
    ),
    "in_characters": ("%Y年%m月%d日", "%Y년 %m월 %d일"),
    "long_number": ("%Y%m%d", "%d%m%Y", "%m%d%Y"),
    "short_number": ("%y%m%d", "%d%m%y", "%m%d%y", "%Y", SPREADSHEET),
}
FORMATS = tuple(each for formats in SHAPES.values() for each in formats)
# Many codes and quantities pass for these, so they need a header that speaks of a date.
VAGUE = (*PARTIAL, *SHAPES["short_number"])
_DAY_AND_MONTH = {"%d": "%m", "%m": "%d"}


@dataclass(frozen=True)
class Fit:
    """Values that fit just these formats. Symmetric ones read the same in all of them."""

    formats: frozenset[str]
    symmetric: bool
    records: int


@dataclass(frozen=True)
class Reading:
    formats: tuple[str, ...]
    ambiguous: bool  # day and month cannot be told apart


def reading(formats: tuple[str, ...], partial: bool) -> Column:
    """A column of a project file, as the macros of the date type want it."""
    return Column.model_validate({"from": "date", "format": formats, "partial": partial})


def stated_format(text: str) -> str:
    """A format that the user gave, in the spelling of FORMATS."""
    plain = re.sub(r"[^%A-Za-z]+", "-", text.strip()).replace("%b", "%B")
    if plain not in FORMATS:
        raise Refusal(f"{text!r} is not a date format. Write one like %d/%m/%Y or %m/%d/%Y.")
    return plain


def read_dates(fits: list[Fit], named_as_date: bool, stated: tuple[str, ...]) -> Reading | None:
    """The formats that cover a column, commonest first, or None if it does not hold dates."""
    allowed = [each for each in FORMATS if named_as_date or each not in VAGUE]
    chosen: list[str] = []
    ambiguous = False
    left, filled = fits, sum(fit.records for fit in fits)
    while True:
        count = {each: _fitting(left, each) for each in FORMATS}
        # A partial format may read the start of a whole date, and a year is a day number too.
        whole = [each for each in allowed if each not in PARTIAL and count[each]]
        if SPREADSHEET in whole and _fitting(left, SPREADSHEET, "%Y") * 2 < count[SPREADSHEET]:
            whole.remove(SPREADSHEET)
        best = max(
            whole or [each for each in allowed if each in PARTIAL] or FORMATS[:1],
            key=count.__getitem__,
        )
        if not count[best] or best not in allowed:
            break
        twin = re.sub("%[dm]", lambda found: _DAY_AND_MONTH[found[0]], best)
        doubtful = twin != best and twin in FORMATS and _either_way(left, best, twin)
        # A stated format settles a doubt. It does not overrule a column that leaves none.
        for each in stated:
            if count[each] == count[best] or (doubtful and each == twin):
                best, doubtful = each, False
                break
        ambiguous |= doubtful and count[best] * 20 > filled
        chosen.append(best)
        left = [fit for fit in left if best not in fit.formats]
        # One column has one order of day and month.
        allowed = [each for each in allowed if shape(each) != shape(best)]
    covered = filled - sum(fit.records for fit in left)
    only_years = covered - _fitting(fits, "%Y", ISO) < filled / 10
    if covered < filled * (0.6 if named_as_date else 0.8) or only_years:
        return None
    return Reading(tuple(chosen), ambiguous)


def _fitting(fits: list[Fit], date_format: str, but_not: str = "") -> int:
    return sum(fit.records for fit in fits if fit.formats & {date_format, but_not} == {date_format})


def shape(date_format: str) -> str:
    """What formats have in common that differ only in their order or their language."""
    return re.sub("%[dmy]", "%d", LANGUAGE.sub("", date_format))


def _either_way(fits: list[Fit], best: str, twin: str) -> bool:
    """Whether no value settles the order of day and month, or many speak for each order."""
    at_stake = any({best, twin} <= fit.formats and not fit.symmetric for fit in fits)
    return at_stake and _fitting(fits, twin, best) * 4 >= _fitting(fits, best, twin)
