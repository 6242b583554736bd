"""Comparison levels and blocking predicates, parsed from their names.

A key (templates/keys/) is a function of one value, and a measure (templates/measures/) of two.
Either may take a number: `prefix:3`, `jaro_winkler:0.9`.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from types import SimpleNamespace
from typing import Any

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal, suggestion
from sqlmpi.project.attributes import Attribute

EITHER = "either"  # the predicate on two names in either order
_FIXED_NAMES = ("missing", "equal", "swapped", "differs", "level", "rarity", "tenths", "code")
_WORTH = {"confirms", "contradicts", "telling", "forbids"}
_READS = {
    "text": "ascii_text",
    "number": "quantity",
    "value": "val",
    "items": "code",
    "pairs": "code",
}


@dataclass(frozen=True)
class Term:
    attribute: str
    folder: str
    name: str
    number: float | None
    macros: Any
    among: "Term | None" = None  # for a key: the one among whose items it chooses

    @property
    def stem(self) -> str:
        """Its part of a column's name, among those of its attribute."""
        return self.name + ("" if self.number is None else str(self.number).replace(".", "_"))

    @property
    def column(self) -> str:
        """Its part of a name, among those of all attributes."""
        return f"{self.attribute}__{self.stem}"

    def operands(self, one: str, other: str) -> tuple[str, str]:
        """For a measure: the columns that it reads in two tables of values."""
        column = _READS[self.macros.reads]
        return f"{one}.{column}", f"{other}.{column}"

    @property
    def result(self) -> str:
        """For a measure: the column that it is computed into."""
        return f"{self.attribute}_{self.name}"

    @property
    def many(self) -> bool:
        """Whether it gives a value several keys."""
        return hasattr(self.macros, "items")

    @property
    def sparse(self) -> bool:
        """Whether most of its items are one value's."""
        return hasattr(self.macros, "sparse")

    @cached_property
    def sql(self) -> str:
        """For a measure: its value in outline, which tells how it is best computed."""
        return str(self.macros.value(*self.operands("l", "r"), "items", self.number))

    @property
    def aggregates(self) -> bool:
        """Whether it is an aggregate over the items that two values share."""
        return bool(self.macros.reads == "items" and "SELECT" not in self.sql.upper())

    def __str__(self) -> str:
        return self.name if self.number is None else f"{self.name}:{self.number}"


@dataclass(frozen=True)
class Level:
    """`missing`, `equal`, `swapped`, `differs`, or terms joined by + that must all hold."""

    name: str
    terms: tuple[Term, ...] = ()
    rarity_key: Term | None = None  # whose rarity counts here; without one, that of a value does

    @property
    def keys(self) -> list[Term]:
        return [term for term in self.terms if term.folder == "keys"]

    @property
    def measures(self) -> list[Term]:
        return [term for term in self.terms if term.folder == "measures"]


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
    edits: Term  # the thesis's one measure

    @property
    def family(self) -> str:
        """Its type, or the more general one that its type is like."""
        return str(getattr(self.type, "like", self.spec.type))

    @property
    def category(self) -> bool:
        """Whether its values are few, and tell little."""
        return not self.type.telling

    @property
    def rarity(self) -> str:
        """Which of two unequal values counts. Mistakes turn a category into a common one."""
        return "commoner" if self.category else self.spec.rarity

    @property
    def keys(self) -> list[Term]:
        return distinct(key for level in self.levels for key in level.keys)

    @property
    def measures(self) -> list[Term]:
        """Each measure once, at the lowest threshold that is asked of it."""
        terms = [term for level in self.levels for term in level.measures]
        terms += [self.edits] * self.thesis
        terms.sort(key=lambda term: term.number or 0, reverse=True)
        return list({term.name: term for term in terms}.values())

    @property
    def near(self) -> int:
        """The last level that is more than a chance resemblance, such as one initial or year."""
        return max(
            place
            for place, level in enumerate(self.levels[:-1])
            if level.name not in getattr(self.type, "faint", ())
        )

    @property
    def confirms(self) -> int:
        """What agreement says for an identifier link, in quarters."""
        return int(4 * self.type.confirms)

    @property
    def contradicts(self) -> int:
        return int(4 * self.type.contradicts)

    def loosest(self, measure: Term) -> float:
        """The highest number that any level gives the measure."""
        terms = (term for level in self.levels for term in level.measures)
        return max(term.number or 0 for term in terms if term.name == measure.name)

    def guards(self, measure: Term) -> list[list[Term]]:
        """The keys of each level that uses the measure; none, if one such level has no key."""
        using = [each for each in self.levels if measure.name in (m.name for m in each.measures)]
        keys = {tuple(map(str, level.keys)): level.keys for level in using}
        return [] if () in keys else list(keys.values())


@dataclass(frozen=True)
class Predicate:
    """`attribute` agrees as a whole, on `key`, or with `other` in either order."""

    text: str
    attribute: str
    key: Term | None = None
    other: str | None = None
    compared: bool = False  # whether a level has its key too, which is then among the values

    def part(self, record: str) -> str:
        """Its part of a block's key, for the record with this alias and its look-ups."""
        if self.other:
            return f"{record}_{self.attribute}.digest + {record}_{self.other}.digest"
        if not self.key:
            return f"{record}.{self.attribute}_code"
        if self.compared:
            return f"{record}_{self.attribute}.{self.key.stem}_key"
        return f"{record}_{self.key.column}.key_code"


@dataclass(frozen=True)
class Pass:
    number: int
    predicates: tuple[Predicate, ...]

    @property
    def single(self) -> list[Predicate]:
        return [each for each in self.predicates if not (each.key and each.key.many)]

    def parts(self, record: str) -> list[str]:
        return [each.part(record) for each in self.single]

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
    like = getattr(renderer.plugin("types", kind), "like", kind)
    if {kind, like}.isdisjoint(getattr(macros, "types", [kind])):
        raise Refusal(f"Attribute {attribute}: {name} is for type {' or '.join(macros.types)}.")
    example: Any = getattr(macros, "example", None)
    shape = {int: r"[1-9][0-9]{0,3}", float: r"[0-9]{1,12}(\.[0-9]{1,9})?"}.get(type(example), "")
    if not re.fullmatch(shape, number):
        right = name if example is None else f"{name}:{example}"
        raise Refusal(f"Attribute {attribute}: write {text} in the form {right}.")
    other = getattr(macros, "among", None)
    among = parse_term(renderer, attribute, kind, other, "keys") if other else None
    return Term(attribute, folder, name, type(example)(number) if number else None, macros, among)


def parse_compared(
    renderer: Renderer, name: str, spec: Attribute, swaps_with: str | None, thesis: bool
) -> Compared:
    kind = _type_of(renderer, spec)
    usual = str(kind.comparisons(spec)).split() if spec.compare is None else spec.compare
    own = {
        each: _own_term(renderer, name, each, spec) for each in (*spec.conditions, *spec.similar)
    }
    asked = [*own, *["overlap"] * bool(spec.separator), *["nickname", "initial"] * spec.nicknames]
    placed = {term for text in usual for term in text.split("+")}
    texts = [*(each for each in asked if each not in placed), *usual]
    levels = [Level("missing"), Level("equal")]
    if swaps_with and not thesis:
        levels.append(Level("swapped"))
    for text in [] if thesis else dict.fromkeys(texts):
        if text != "equal":
            terms = [
                own.get(each) or parse_term(renderer, name, spec.type, each, "keys", "measures")
                for each in text.split("+")
            ]
            if any(term.many for term in terms):
                raise Refusal(f"Attribute {name}: {text} is for blocking. Compare by jaccard:0.5.")
            keys = sum(term.folder == "keys" for term in terms)
            keyed = terms[0].folder == "keys" and (spec.rarity == "rarer" or keys == 1)
            levels.append(Level(text, tuple(terms), terms[0] if keyed else None))
    item_keys = {
        measure.name: parse_term(renderer, name, spec.type, measure.macros.of, "keys")
        for level in levels
        for measure in level.measures
        if measure.macros.reads == "items"
    }
    edits = Term(name, "measures", "edits", None, renderer.macros("measures/_edits.sql"))
    levels.append(Level("differs"))
    return Compared(name, spec, kind, (*levels,), swaps_with, item_keys, thesis, edits)


def _type_of(renderer: Renderer, spec: Attribute) -> Any:
    """A hash is worth what the value that it stands for is."""
    kind = renderer.plugin("types", spec.type)
    if not spec.stands_for:
        return kind
    clear = vars(renderer.plugin("types", spec.stands_for))
    worth = {key: clear[key] for key in clear.keys() & _WORTH}
    return SimpleNamespace(**vars(kind) | worth, like=clear.get("like", spec.stands_for))


def _own_term(renderer: Renderer, attribute: str, name: str, spec: Attribute) -> Term:
    """A level that the project file defines."""
    taken = [*renderer.plugins("keys"), *renderer.plugins("measures")]
    if name in (*taken, *_FIXED_NAMES) or name in spec.conditions.keys() & spec.similar.keys():
        raise Refusal(f"Attribute {attribute}: there is already a level {name}. Rename yours.")
    if name in spec.similar:
        return Term(attribute, "measures", name, None, renderer.macros("measures/_listed.sql"))
    return Term(attribute, "measures", name, None, _Condition(spec.conditions[name], renderer))


@dataclass(frozen=True)
class _Condition:
    """A user's condition on `l` and `r`, the two clean values, in the shape of a measure's file."""

    text: str
    renderer: Renderer
    reads = "value"

    def __post_init__(self) -> None:
        from sqlmpi.db.expressions import columns_of

        if set(columns_of(self.text)) != {"l", "r"}:
            raise Refusal(f"`{self.text}` must name both values, as l and r, and no column.")
        self.value("l", "r")

    def value(self, one: str, other: str, *_: object) -> str:
        from sqlmpi.db.expressions import translate

        ways = ({"l": one, "r": other}, {"l": other, "r": one})
        conditions = [translate(self.text, self.renderer, way, condition=True) for way in ways]
        return str(self.renderer.macros("measures/_condition.sql").either(*conditions))

    def test(self, value: str, _: object) -> str:
        return str(self.renderer.macros("measures/_condition.sql").holds(value))


def parse_predicate(renderer: Renderer, text: str, compared: dict[str, Compared]) -> Predicate:
    name, _, key = text.partition(".")
    if name not in compared:
        raise Refusal(f"{name} is not an attribute of both sides. {suggestion(name, compared)}")
    if key == EITHER:
        if not compared[name].swaps_with:
            raise Refusal(f"{text} needs `swaps_with` on attribute {name}. Add it.")
        return Predicate(text, name, other=compared[name].swaps_with)
    if not key:
        return Predicate(text, name)
    term = parse_term(renderer, name, compared[name].spec.type, key, "keys")
    return Predicate(text, name, term, compared=term.stem in (k.stem for k in compared[name].keys))
