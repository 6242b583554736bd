"""Choosing a column's date formats from counts of the values that fit each."""

import re
from dataclasses import dataclass

from sqlmpi.errors import Refusal

_YEAR = r"(1[5-9]|20)\d\d"
_PATTERNS = {
    "%Y": r"\d{4}",
    "%y": r"\d\d",
    "%m": r"\d\d?",
    "%d": r"\d\d?",
    "%b": r"\pL{3}",
    "%B": r"\pL{3,}",
}
_SEPARATED = (
    "%Y-%m-%d", "%d-%m-%Y", "%m-%d-%Y", "%d-%m-%y", "%m-%d-%y", "%y-%m-%d", "%d-%b-%Y",
    "%d-%B-%Y", "%b-%d-%Y", "%B-%d-%Y", "%d-%b-%y", "%Y-%b-%d",
)  # fmt: skip
# In order of preference, each with the shape that a value must have.
FORMATS = {each: "-".join(_PATTERNS[part] for part in each.split("-")) for each in _SEPARATED} | {
    "%Y%m%d": _YEAR + r"\d{4}",
    "%d%m%Y": r"\d{4}" + _YEAR,
    "%m%d%Y": r"\d{4}" + _YEAR,
    "%d%b%Y": r"\d\d\pL{3}\d{4}",
    "%y%m%d": r"\d{6}",
    "%d%m%y": r"\d{6}",
    "%m%d%y": r"\d{6}",
}
_SIX_DIGITS = ("%y%m%d", "%d%m%y", "%m%d%y")
_DAY_AND_MONTH = {"%d": "%m", "%m": "%d"}


@dataclass(frozen=True)
class Fit:
    """n values that fit just these formats. Symmetric ones read the same either way round."""

    formats: frozenset[str]
    symmetric: bool
    n: int


@dataclass(frozen=True)
class Reading:
    formats: tuple[str, ...]
    ambiguous: bool


def stated_format(text: str) -> str:
    """A format that the user gave, in the spelling of FORMATS."""
    plain = re.sub(r"[^%A-Za-z]+", "-", text.strip())
    if plain not in FORMATS:
        raise Refusal(f"{text!r} is not a date format. Write one like %d/%m/%Y or %m/%d/%Y.")
    return plain


def read_dates(
    fits: list[Fit], filled: int, named_as_date: bool, stated: tuple[str, ...]
) -> Reading | None:
    """The formats that cover a column, commonest first, or None if it does not hold dates."""
    # Many codes of six digits pass for dates.
    allowed = [each for each in FORMATS if named_as_date or each not in _SIX_DIGITS]
    chosen: list[str] = []
    ambiguous = False
    left = fits
    while True:
        count = {each: sum(fit.n for fit in left if each in fit.formats) for each in FORMATS}
        best = max(allowed, key=count.__getitem__)
        if not count[best]:
            break
        twin = re.sub("%[dm]", lambda found: _DAY_AND_MONTH[found[0]], best)
        doubtful = twin in FORMATS and _either_way(left, best, twin)
        # A stated format settles a doubt. It does not overrule a column that leaves none.
        for each in stated:
            if count[each] == count[best] or (doubtful and each == twin):
                best, doubtful = each, False
                break
        ambiguous |= doubtful and count[best] * 20 > filled
        chosen.append(best)
        left = [fit for fit in left if best not in fit.formats]
        # One column has one order of day and month.
        allowed = [each for each in allowed if _shape(each) != _shape(best)]
    covered = sum(fit.n for fit in fits) - sum(fit.n for fit in left)
    if covered < filled * (0.5 if named_as_date else 0.8):
        return None
    return Reading(tuple(chosen), ambiguous)


def _shape(date_format: str) -> str:
    return re.sub("%[dmy]", "%d", date_format)


def _either_way(fits: list[Fit], best: str, twin: str) -> bool:
    """Whether no value settles the order of day and month, or many speak for each order."""
    only_best = sum(fit.n for fit in fits if best in fit.formats and twin not in fit.formats)
    only_twin = sum(fit.n for fit in fits if twin in fit.formats and best not in fit.formats)
    at_stake = any({best, twin} <= fit.formats and not fit.symmetric for fit in fits)
    return at_stake and only_twin * 4 >= only_best
