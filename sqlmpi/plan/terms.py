"""Comparison levels and blocking predicates, parsed from their names.

A key (templates/keys/) is a function of one value, and a measure (templates/measures/) of two.
Either may take a number: `prefix:3`, `jaro_winkler:0.9`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.project.attributes import Attribute

EITHER = "either"  # the predicate on two names in either order


@dataclass(frozen=True)
class Term:
    attribute: str
    folder: str
    name: str
    number: float | None
    macros: Any

    @property
    def column(self) -> str:
        """Its part of a column or table name."""
        number = "" if self.number is None else str(self.number).replace(".", "_")
        return f"{self.attribute}__{self.name}{number}"

    @property
    def many(self) -> bool:
        """Whether it gives a value several keys."""
        return hasattr(self.macros, "items")

    def __str__(self) -> str:
        return self.name if self.number is None else f"{self.name}:{self.number}"


@dataclass(frozen=True)
class Level:
    """`missing`, `equal`, `swapped`, `differs`, or terms joined by + that must all hold."""

    name: str
    terms: tuple[Term, ...] = ()

    @property
    def keys(self) -> list[Term]:
        return [term for term in self.terms if term.folder == "keys"]

    @property
    def measures(self) -> list[Term]:
        return [term for term in self.terms if term.folder == "measures"]

    @property
    def rarity_key(self) -> Term | None:
        """The key whose rarity counts here. Without one, that of the rarer value does."""
        return self.terms[0] if self.terms and self.terms[0].folder == "keys" else None


@dataclass(frozen=True)
class Compared:
    """An attribute as one pair compares it. A pair of values takes the first level that holds."""

    name: str
    spec: Attribute
    type: Any
    levels: tuple[Level, ...]
    swaps_with: str | None
    item_keys: dict[str, Term]  # by the name of a measure that reads items
    thesis: bool

    @property
    def keys(self) -> list[Term]:
        return distinct(key for level in self.levels for key in level.keys)

    @property
    def measures(self) -> list[Term]:
        """Each measure once, at the lowest threshold that is asked of it."""
        terms = [term for level in self.levels for term in level.measures]
        terms.sort(key=lambda term: term.number or 0, reverse=True)
        return list({term.name: term for term in terms}.values())

    @property
    def columns(self) -> dict[str, str]:
        """Its columns in a pool, beside the code, and where each is in the table of values."""
        reads = {measure.macros.reads for measure in self.measures}
        wanted = {"r": True, "h": self.swaps_with, "t": self.thesis or "text" in reads}
        wanted["x"] = "number" in reads
        rare = [f"r_{level.rarity_key.column}" for level in self.levels if level.rarity_key]
        keyed = [f"k_{key.column}" for key in self.keys] + rare
        own = {f"{letter}_{self.name}": letter for letter, needed in wanted.items() if needed}
        return own | {column: column for column in keyed}

    @property
    def near(self) -> int:
        """The last level that is more than a chance resemblance, such as one initial or year."""
        return max(
            place
            for place, level in enumerate(self.levels[:-1])
            if level.name not in getattr(self.type, "faint", ())
        )

    def guards(self, measure: Term) -> list[list[Term]] | None:
        """The keys of each level that uses the measure, or None if one of them has no key."""
        using = [each for each in self.levels if measure.name in (m.name for m in each.measures)]
        keys = {tuple(map(str, level.keys)): level.keys for level in using}
        return None if () in keys else list(keys.values())


@dataclass(frozen=True)
class Predicate:
    """`attribute` agrees as a whole, on `key`, or with `other` in either order."""

    text: str
    attribute: str
    key: Term | None = None
    other: str | None = None

    @property
    def columns(self) -> list[str]:
        """The columns of a pool whose sum is the key, if there is just one to a record."""
        if self.other:
            return [f"h_{self.attribute}", f"h_{self.other}"]
        return [f"k_{self.key.column}" if self.key else f"c_{self.attribute}"]


@dataclass(frozen=True)
class Pass:
    number: int
    predicates: tuple[Predicate, ...]

    @property
    def single(self) -> list[Predicate]:
        return [each for each in self.predicates if not (each.key and each.key.many)]

    @property
    def columns(self) -> list[str]:
        return [column for each in self.single for column in each.columns]

    @property
    def equal(self) -> list[str]:
        """The attributes on which all of its pairs agree."""
        return [each.attribute for each in self.predicates if not each.key and not each.other]

    @property
    def many(self) -> list[Term]:
        return [each.key for each in self.predicates if each.key and each.key.many]

    def within(self, other: "Pass") -> bool:
        """Whether `other` makes every pair that this pass does, as far as their names tell."""
        own = {each.text for each in self.predicates}
        return all(
            each.text in own or (each.attribute in own and not each.other)
            for each in other.predicates
        )

    def __str__(self) -> str:
        return " & ".join(each.text for each in self.predicates)


def distinct(terms: Iterable[Term]) -> list[Term]:
    return list({term.column: term for term in terms}.values())


def parse_term(renderer: Renderer, attribute: str, kind: str, text: str, *folders: str) -> Term:
    name, _, number = text.strip().partition(":")
    folder = next((each for each in folders if name in renderer.plugins(each)), None)
    if folder is None:
        choices = [choice for each in folders for choice in renderer.plugins(each)]
        raise Refusal(f"Attribute {attribute}: {name} is not known. {suggestion(name, choices)}")
    macros = renderer.plugin(folder, name)
    if kind not in getattr(macros, "types", [kind]):
        raise Refusal(f"Attribute {attribute}: {name} is for type {' or '.join(macros.types)}.")
    example: Any = getattr(macros, "example", None)
    shape = {int: r"[1-9][0-9]{0,3}", float: r"[0-9]{1,12}(\.[0-9]{1,9})?"}.get(type(example), "")
    if not re.fullmatch(shape, number):
        right = name if example is None else f"{name}:{example}"
        raise Refusal(f"Attribute {attribute}: write {text} in the form {right}.")
    return Term(attribute, folder, name, type(example)(number) if number else None, macros)


def parse_compared(
    renderer: Renderer, name: str, spec: Attribute, swaps_with: str | None, thesis: bool
) -> Compared:
    kind = renderer.plugin("types", spec.type)
    texts = str(kind.comparisons(spec)).split() if spec.compare is None else list(spec.compare)
    levels = [Level("missing"), Level("equal")]
    if swaps_with and not thesis:
        levels.append(Level("swapped"))
    for text in [] if thesis else dict.fromkeys(texts):
        if text != "equal":
            terms = [
                parse_term(renderer, name, spec.type, each, "keys", "measures")
                for each in text.split("+")
            ]
            if any(term.many for term in terms):
                raise Refusal(f"Attribute {name}: {text} is for blocking. Compare by jaccard:0.5.")
            levels.append(Level(text, tuple(terms)))
    item_keys = {
        measure.name: parse_term(renderer, name, spec.type, measure.macros.of, "keys")
        for level in levels
        for measure in level.measures
        if measure.macros.reads == "items"
    }
    return Compared(name, spec, kind, (*levels, Level("differs")), swaps_with, item_keys, thesis)


def parse_predicate(renderer: Renderer, text: str, compared: dict[str, Compared]) -> Predicate:
    name, _, key = text.partition(".")
    if name not in compared:
        raise Refusal(f"{name} is not an attribute of both sides. {suggestion(name, compared)}")
    if key == EITHER:
        if not compared[name].swaps_with:
            raise Refusal(f"{text} needs `swaps_with` on attribute {name}. Add it.")
        return Predicate(text, name, other=compared[name].swaps_with)
    kind = compared[name].spec.type
    return Predicate(text, name, parse_term(renderer, name, kind, key, "keys") if key else None)
