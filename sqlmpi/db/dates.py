"""Date formats as regular expressions over folded text, so that every engine parses alike."""

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from sqlmpi.db.folding import fold
from sqlmpi.errors import Refusal

ISO = "%Y-%m-%d"
SPREADSHEET = "spreadsheet"  # days since 30 December 1899
# Where a word could be two months, the earlier month wins. A format may name its one language
# instead, as Croatian must: its names are those of other months in Polish and Czech.
LANGUAGES = "en de nl fr es ca pt it ro da nb sv is fi et lv lt pl cs sk sl sr hu el ru uk bg mk tr"
LANGUAGE = re.compile(r" ?\(([a-z]{2,3})\)$")
_PART_OF = {"Y": "year", "y": "year", "m": "month", "b": "month", "B": "month", "d": "day"}
_TIME_STARTS = re.compile(r"%[HIMSfpzZ].*")
_WEEKDAY = re.compile(r"%[aA][^%]*")
_SHAPES = {"Y": "[0-9]{4}", "y": "[0-9]{2}", **dict.fromkeys("bB", "[A-Z]{3,12}|[IVX]{1,2}")}
_ROMAN = "I II III IV V VI VII VIII IX X XI XII"
_IN_RANGE = {"m": "0{}[1-9]|1[0-2]", "d": "0{}[1-9]|[12][0-9]|3[01]"}
_ORDINAL, _LINKING_WORD = "[A-Z]{0,3}", "( DE| DEL| D| OF| THE| GADA| G| M)?"
_CLOCK = "( [0-9]{2} [0-9]{2} [0-9]{2}[A-Z ]*)?"  # as in Sun Feb 03 00:00:00 GMT 1980


@dataclass(frozen=True)
class DatePattern:
    """Replacing a match of `regex` by `ordered` gives year, month and day, with 0 for none."""

    regex: str
    ordered: str
    codes: str  # such as dmY
    languages: str

    @property
    def months(self) -> list[str]:
        """If it reads a month's name: for each month, its names, each after a space."""
        return month_names(self.languages) if "b" in self.codes.lower() else []


def date_pattern(date_format: str, partial: bool = False) -> DatePattern:
    """Any punctuation stands for any other. A weekday before and a time after are ignored."""
    layout, *language = LANGUAGE.split(date_format)[:2]
    before, *rest = _WEEKDAY.sub("", _TIME_STARTS.sub("", layout)).split("%")
    codes = "".join(piece[:1] or "%" for piece in rest)
    parts = [_PART_OF.get(code, "") for code in codes]
    shorter = [["year"], ["month", "year"]] if partial else []
    if sorted(parts) not in [["day", "month", "year"], *shorter]:
        raise Refusal(
            f"The date format {date_format!r} needs one year (%Y or %y), one month (%m, %b or %B) "
            "and one day (%d), as in %d/%m/%Y. A `partial` column may do without the day."
        )
    named = "b" in codes.lower()
    apart = named or all(piece[1:] for piece in rest[:-1])
    regex = f"^{fold(before)} ?" if fold(before) else "^([A-Z ]+ )?" if apart else "^"
    groups = dict.fromkeys(("year", "month", "day"), "0")
    for place, (code, gap) in enumerate((piece[0], piece[1:]) for piece in rest):
        groups[_PART_OF[code]] = f"\\{regex.count('(') + 1}"
        regex += f"({_SHAPES.get(code) or _number(code, apart, partial)})"
        if place == len(rest) - 1:
            break
        if fold(gap):
            regex += f" ?{fold(gap)} ?"
        elif gap:
            between = _CLOCK if codes[: place + 1].lower() == "bd" else _LINKING_WORD
            regex += f"{_ORDINAL * (code == 'd')}{between} " if named else " "
    ending = "([^0-9].*)?$" if "day" in parts else "$"
    return DatePattern(
        regex + ending, " ".join(groups.values()), codes, "".join(language) or LANGUAGES
    )


def date_patterns(formats: Sequence[str], partial: bool = False) -> list[DatePattern]:
    """The given formats, then ISO, which is how a column of the database's date type reads."""
    written = [each for each in (*(formats or ["%Y%m%d"]), ISO) if each != SPREADSHEET]
    patterns = (date_pattern(each, partial) for each in written)
    return list({pattern.regex: pattern for pattern in patterns}.values())


@functools.cache
def month_names(languages: str) -> list[str]:
    """A name that is the start of another is left out, since any start of a name is read."""
    from babel.dates import get_month_names
    from babel.localedata import exists

    if not all(map(exists, languages.split())):
        raise Refusal(f"A date format names the language ({languages}). Give a code such as (hr).")
    forms = [
        get_month_names(width, context, language)
        for language in languages.split()
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
    ]
    months = []
    for month, numeral in enumerate(_ROMAN.split(), 1):
        names = {numeral, *(fold(form[month]).split()[-1] for form in forms)}
        longest = (one for one in names if sum(other.startswith(one) for other in names) == 1)
        months.append("".join(f" {name}" for name in sorted(longest)))
    return months


def _number(code: str, apart: bool, partial: bool) -> str:
    """A whole date that is out of range is left for the next format to try."""
    if partial:
        return "[0-9]{1,2}" if apart else "[0-9]{2}"
    return _IN_RANGE[code].format("?" * apart)
