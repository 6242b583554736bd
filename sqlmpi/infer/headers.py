"""What a column's name says about it: what it holds, whose that is, and when it held."""

import functools
import re
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from sqlmpi.files.vocabulary import meanings_of, words

AGREEING = 0.7  # the accord of two headers that name the same thing
NEARLY = 0.69
NAME_ROLES = ("given_name", "middle_name", "surname", "name")
# A header has the first role whose meanings it has all of. They are those of header_words.toml.
_ROLES = (
    *((role, role) for role in ("email", "phone", "postcode", "person_number", "sex", "suffix")),
    *((role, role) for role in ("age", "day", "month", "year", "date")),
    ("address number", "house_number"),
    ("address", "address"),
    ("postal", "postcode"),
    *((role, role) for role in ("place", "surname", "middle_name", "given_name")),
    ("middle name", "middle_name"),
    ("last name", "surname"),
    ("birth name", "surname"),
    ("first name", "given_name"),
    ("thing", "thing"),
    ("organisation name", "organisation"),
    *((role, role) for role in ("name", "coordinates", "latitude", "longitude", "quantity")),
    *((meaning, "code") for meaning in ("key", "number", "code")),
    ("organisation", "organisation"),
    ("title", "thing"),
)
_ALONE = {"first": "given_name", "middle": "middle_name", "last": "surname", "birth": "date"}
_OWNERS = frozenset(("mother", "father", "spouse", "employer", "other_person"))
_TIMES = frozenset(("birth", "death", "event"))
PLACES = {"address", "house_number", "postcode", "place"}
# Headers with different roles may still hold the same thing if both are in one of these.
_FAMILIES = (
    {*NAME_ROLES},
    {"name", "organisation", "thing", "address", "place"},
    {"date", "year", "quantity"},
    {"age", "quantity"},
    {"code", "thing", "place"},
    PLACES,
    *({"code", role} for role in ("person_number", "phone", "postcode", "house_number", "record")),
)
_VAGUE = (None, "thing", "place", "quantity", "code", "record")


@dataclass(frozen=True)
class Meaning:
    role: str | None
    owners: frozenset[str]  # empty for the person's own
    times: frozenset[str]
    at_work: bool
    is_title: bool  # of a work, unless its values are few
    of_maker: bool  # such as the author of a work

    @property
    def of_birth(self) -> bool:
        return "birth" in self.times and self.role in ("date", "year", "month", "day")


@functools.cache
def meaning(header: str) -> Meaning:
    found = [meanings_of(word) for word in words(header) if not word.isdigit()]
    said = frozenset().union(*found) - {"plain", "person"}
    role = next((role for needed, role in _ROLES if said >= {*needed.split()}), None)
    counts = all(each & {"key", "number", "row"} and "plain" not in each for each in found)
    if found and counts and role in (None, "code", "thing"):
        role = "record" if said & {"key", "number"} or role is None else role
    elif said & _OWNERS and role in (None, "name"):
        role = "organisation" if "employer" in said else "name"
    elif role is None and all(found) and len(said) == 1:
        role = _ALONE.get(*said)
    at_work, is_title = bool(said & {"work", "organisation"}), bool(said & {"title", "titled"})
    return Meaning(role, said & _OWNERS, said & _TIMES, at_work, is_title, "maker" in said)


def says_only_who(header: str) -> bool:
    """As `Contact` and `Customer` do, without saying what it holds of them."""
    found = [meanings_of(word) for word in words(header)]
    return bool(found) and all("person" in each for each in found)


def accord(left: str, right: str, shown: str | None = None) -> float | None:
    """From 0 to 1, where 1 is the same name. None if they name different things.

    `shown` is a role that the values of both leave beyond doubt, whatever the headers say.
    """
    a, b = ("".join(words(header)) for header in (left, right))
    if re.fullmatch(r"column\d+", a) or re.fullmatch(r"column\d+", b):
        return 0.0  # a position, not a name
    if a == b:
        return 1.0
    one, other = meaning(left), meaning(right)
    if shown and one.role and other.role:
        one, other = replace(one, role=shown), replace(other, role=shown)
    if _conflict(one, other):
        return None
    spelling = SequenceMatcher(None, min(a, b), max(a, b)).ratio()
    vague = one.role in _VAGUE or (one.role in ("date", "year") and not one.of_birth)
    if one == other and not vague:
        # A word that only one has, and that is not known, may say that it is someone else's.
        unknown = [each for each in {*words(left)} ^ {*words(right)} if not meanings_of(each)]
        return NEARLY if any(len(each) > 3 for each in unknown) else AGREEING + 0.25 * spelling
    return max(NEARLY * spelling, 0.6 * (_abbreviates(left, right) or _abbreviates(right, left)))


def _conflict(one: Meaning, other: Meaning) -> bool:
    roles = {one.role, other.role}
    if None in roles:
        return False
    if one.owners != other.owners and roles != {"organisation"}:
        return True
    if one.times != other.times and ((one.times and other.times) or roles <= PLACES):
        return True
    return len(roles) > 1 and not any(roles <= family for family in _FAMILIES)


def _abbreviates(short: str, long: str) -> bool:
    """Whether each word of one starts a word of the other."""
    starts = [any(word.startswith(start) for word in words(long)) for start in words(short)]
    return len("".join(words(short))) >= 3 and all(starts)


def date_part(header: str) -> str | None:
    """Also from a last letter, as in by, bm and bd."""
    if short := re.fullmatch(r"[a-z]?_?([ymd])\1*|([ymd])ob", header.lower()):
        return {"y": "year", "m": "month", "d": "day"}[short[1] or short[2]]
    return meaning(header).role


def refers(header: str) -> bool:
    """Whether it names a key of some thing, as `ref` and `case_no` do, and `row_no` does not."""
    found = [meanings_of(word) for word in words(header)]
    of_rows = all(each & {"key", "number", "row"} for each in found)
    named = any(each & {"key", "number", "code", "reference"} for each in found)
    return named and not of_rows and meaning(header).role in (None, "code", "thing")


def stem(header: str) -> str:
    """The first word: zip5 and zip4 share one, as do area_north and area_2."""
    return "".join(words(header)[:1])
