"""One pair: its two sides, the identifiers between them, and the attributes that it compares."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import product

from sqlmpi.db.render import Renderer
from sqlmpi.errors import Refusal
from sqlmpi.plan.sources import SourcePlan
from sqlmpi.plan.terms import Compared, Pass, Term, distinct, parse_compared, parse_predicate
from sqlmpi.project import Project
from sqlmpi.project.pairs import Pair

MOST_COMPARED = 100  # the time to plan a pass grows with the square of its attributes

_ONE_NAME = 4  # what agreement on it confirms, in quarters


@dataclass(frozen=True)
class Side:
    name: str  # left or right
    source: SourcePlan
    duplicates: bool
    records: str  # a table shaped like tmp_<source>_records: all of them, or any subset
    flag: str | None = None  # the column of `records` that is 1 where this side's filter holds

    @property
    def column(self) -> str:
        """Its column in a table of pairs."""
        return f"{self.name}_record"

    @property
    def number(self) -> int:
        return 1 if self.name == "left" else 2

    @property
    def alias(self) -> str:
        return self.name[0]

    @property
    def other(self) -> str:
        """The name of the other side."""
        return "right" if self.name == "left" else "left"


@dataclass(frozen=True)
class Route:
    """An identifier of the left side that leads to one of the right, directly or by a bridge."""

    left: str
    right: str
    bridge: SourcePlan | None = None


@dataclass(frozen=True)
class Segment:
    """One digit of a record's segment number."""

    attribute: str
    unit: int
    size: int


@dataclass(frozen=True)
class LookUp:
    """A table in which an attribute's code finds part of a block's key."""

    table: str
    alias: str
    attribute: str


@dataclass(frozen=True)
class PairPlan:
    name: str
    spec: Pair
    left: Side
    right: Side
    routes: tuple[Route, ...]
    compared: dict[str, Compared]
    renderer: Renderer

    @property
    def sides(self) -> tuple[Side, Side]:
        return self.left, self.right

    @property
    def dedupe(self) -> bool:
        return self.left.source is self.right.source

    @property
    def thesis(self) -> bool:
        return self.spec.method == "thesis"

    @property
    def exclusive(self) -> list[Side]:
        """The sides whose records have at most one partner: the other side has no duplicates."""
        return [side for side, other in (self.sides, self.sides[::-1]) if not other.duplicates]

    @property
    def distinct_sides(self) -> tuple[Side, ...]:
        return self.sides[:1] if self.dedupe else self.sides

    @property
    def witnesses(self) -> list[Compared]:
        """The attributes that can speak against an identifier link."""
        return [each for each in self.compared.values() if each.contradicts]

    @property
    def categories(self) -> list[str]:
        return [name for name, each in self.compared.items() if each.category]

    def values(self, attribute: str) -> str:
        """The table of an attribute's values."""
        return self.renderer.tmp(self.name, "values", attribute)

    def keys(self, key: Term) -> str:
        """The table of a key that has many items, or that no level has."""
        return self.renderer.tmp(self.name, "keys", key.column)

    def items_of(self, measure: Term) -> str | None:
        if measure.macros.reads == "pairs":
            return self.keys(measure)
        key = self.compared[measure.attribute].item_keys.get(measure.name)
        return self.keys(key) if key else None

    def look_ups(self, passes: Iterable[Pass]) -> list[LookUp]:
        """What `Predicate.part` reads, for these passes."""
        found = []
        for each in (predicate for one in passes for predicate in one.single):
            if each.key and not each.compared:
                found.append(LookUp(self.keys(each.key), each.key.column, each.attribute))
            elif each.key or each.other:
                names = filter(None, (each.attribute, each.other))
                found += [LookUp(self.values(name), name, name) for name in names]
        return list(dict.fromkeys(found))

    @property
    def crowd(self) -> int:
        """A block with too many pairs has more records than this on one of its sides."""
        return math.isqrt(self.spec.max_block_pairs)

    @property
    def routes_by_ends(self) -> dict[tuple[str, str], list[Route]]:
        grouped: dict[tuple[str, str], list[Route]] = {}
        for route in self.routes:
            grouped.setdefault((route.left, route.right), []).append(route)
        return grouped

    @property
    def repeatable(self) -> list[tuple[Side, str]]:
        """The identifiers in use that are not their source's own id."""
        ends = (zip(self.sides, ends, strict=True) for ends in self.routes_by_ends)
        found = {(side.source.name, name): side for end in ends for side, name in end}
        return [(side, name) for (_, name), side in found.items() if not side.source.is_id(name)]

    @property
    def segments(self) -> list[Segment]:
        """Records are grouped by their categories and by what they lack, as far as is useful."""
        segments, unit = [], 2
        for each in self.compared.values():
            size = 16 if hasattr(each.type, "segment") else 2
            if unit * size <= 2**30:
                segments.append(Segment(each.name, unit, size))
                unit *= size
        return segments

    def logit(self, setting: str) -> int:
        """A probability of the project file as log odds, in thousandths."""
        probability = getattr(self.spec, setting)
        return round(1000 * math.log(probability / (1 - probability)))

    def passes(self, scheme: Iterable[Sequence[str]]) -> list[Pass]:
        """Numbered as written, but with the strictest first: their order decides nothing."""
        passes = self._parsed(scheme)
        strict = max(passes, key=self._strictness, default=None)
        return sorted(passes, key=lambda each: each is not strict)

    def _strictness(self, each: Pass) -> tuple[bool, int, int, int, int, list[str]]:
        confirms = sum(self.compared[name].confirms for name in each.equal)
        texts = sorted(predicate.text for predicate in each.predicates)
        # There are only so many birth dates, so alone one counts for no more than a name does.
        worth = confirms if texts[1:] else min(confirms, _ONE_NAME)
        return not each.many, worth, len(each.equal), confirms, len(texts), texts

    def _parsed(self, scheme: Iterable[Sequence[str]]) -> list[Pass]:
        try:
            return [
                Pass(number, tuple(parse_predicate(self.renderer, p, self.compared) for p in texts))
                for number, texts in enumerate(scheme, 1)
            ]
        except Refusal as refusal:
            raise Refusal(f"Pair {self.name}: {refusal}") from None

    @property
    def match_keys(self) -> list[Pass]:
        keys = self._parsed(self.spec.match_keys)
        if many := [term for key in keys for term in key.many]:
            raise Refusal(f"Pair {self.name}: {many[0]} gives many keys. Move it to `passes`.")
        return keys

    def extra_keys(self, passes: Iterable[Pass]) -> list[Term]:
        """The keys of `passes` that have tables of their own."""
        predicates = (each for one in passes for each in one.predicates)
        return distinct(each.key for each in predicates if each.key and not each.compared)

    def splitter(self, blocking: Pass) -> str | None:
        """The attribute on which an oversized block is split: the most telling one left."""
        whole = {
            name
            for each in blocking.predicates
            if not each.key
            for name in (each.attribute, each.other)
        }
        used = {each.attribute for each in blocking.predicates}
        rest = [each for each in self.compared.values() if each.name not in whole]
        rest.sort(key=lambda each: (each.name in used, -each.type.confirms, -each.type.telling))
        return rest[0].name if rest else None


def identifiers_of(project: Project, source: str) -> list[str]:
    columns = project.sources[source].columns
    return [name for name in columns if project.attributes[name].type == "identifier"]


def bridged(project: Project, pair: Pair) -> dict[str, list[tuple[str, str]]]:
    """Each third source that holds an identifier of both sides, and which ones."""
    if not pair.identifiers or pair.left == pair.right:
        return {}
    ends = list(product(identifiers_of(project, pair.left), identifiers_of(project, pair.right)))
    found = {}
    for name in project.sources if pair.through is None else pair.through:
        held = identifiers_of(project, name)
        routes = [(one, other) for one, other in ends if one != other and {one, other} <= {*held}]
        if routes and name not in (pair.left, pair.right):
            found[name] = routes
        elif pair.through:
            raise Refusal(
                f"Source {name} does not hold an identifier of each side. Check `through`."
            )
    return found


def plan_pair(
    project: Project, name: str, sources: dict[str, SourcePlan], renderer: Renderer
) -> PairPlan:
    spec = project.pairs[name]
    left = _side(name, "left", sources[spec.left], spec, renderer)
    right = _side(name, "right", sources[spec.right], spec, renderer)
    shared = [
        each for each in identifiers_of(project, spec.left) if each in right.source.spec.columns
    ]
    routes = [Route(each, each) for each in shared if spec.identifiers]
    for bridge, ends in bridged(project, spec).items():
        routes += [Route(*each, sources[bridge]) for each in ends if bridge in sources]
    names = [
        each
        for each, attribute in project.attributes.items()
        if each in left.source.attributes
        and each in right.source.attributes
        and (attribute.compare != () if spec.attributes is None else each in spec.attributes)
    ]
    if not names:
        raise Refusal(f"Pair {name} has no attribute to compare. Map one in both of its sources.")
    if len(names) > MOST_COMPARED:
        raise Refusal(
            f"Pair {name} compares {len(names)} attributes, and the limit is {MOST_COMPARED}. "
            "Name the most telling ones in its `attributes`."
        )
    swaps = {each: project.attributes[each].swaps_with for each in names}
    swaps = {one: other for one, other in swaps.items() if other in names}
    swaps |= {other: one for one, other in swaps.items() if other}
    thesis = spec.method == "thesis"
    compared = {
        each: parse_compared(renderer, each, project.attributes[each], swaps.get(each), thesis)
        for each in names
    }
    pair = PairPlan(name, spec, left, right, tuple(routes), compared, renderer)
    if pair.dedupe and (spec.left_filter != spec.right_filter or spec.match_keys):
        raise Refusal(
            f"Pair {name} deduplicates, so it has one side and no unique agreements. "
            "Use the source's `filter`, and `passes`."
        )
    _ = pair.passes(spec.passes), pair.match_keys  # refuses what cannot be parsed
    return pair


def _side(pair: str, side: str, source: SourcePlan, spec: Pair, renderer: Renderer) -> Side:
    duplicates = spec.has_duplicates(side, source.spec.duplicates)
    condition = getattr(spec, f"{side}_filter")
    flag = f"in_{pair}_{side}" if condition else None
    if flag:
        source.flags[flag] = condition
    return Side(side, source, duplicates, renderer.tmp(source.name, "records"), flag)
