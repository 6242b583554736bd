"""The predicates that a learner may use on a pair, as the key templates offer them."""

from dataclasses import dataclass
from itertools import combinations

from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import EITHER, Compared, Term, parse_predicate

STRATIFIED = ("words:2", "rare:3", "gram:6")  # besides whole values, whose blocks are sampled
SAMPLED_PAIRS = 60_000
MOST_PER_STRATUM = 5_000


@dataclass(frozen=True)
class Offer:
    """One predicate, and its bit in its attribute's mask."""

    text: str
    attribute: str
    bit: int
    key: Term | None
    other: str | None
    group: str  # one mistake can break all the predicates of a group
    compared: bool  # whether a comparison needs its key anyway

    @property
    def many(self) -> bool:
        return bool(self.key and self.key.many)


@dataclass(frozen=True)
class AttributeOffers:
    name: str
    offers: tuple[Offer, ...]  # the first is equality
    swaps: bool  # whether a predicate reads it together with another attribute

    @property
    def keyed(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.key and not offer.many]

    @property
    def swapped(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.other]

    @property
    def looked_up(self) -> bool:
        return bool(self.keyed) or self.swaps

    @property
    def many(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.many]


class Catalogue:
    """It depends only on the project file, so spooled masks can be read without the database."""

    def __init__(self, pair: PairPlan) -> None:
        self.attributes = [_offers(pair, each) for each in pair.compared.values()]
        self.offers = [offer for each in self.attributes for offer in each.offers]
        self.strata = [
            offer
            for offer in self.offers
            if pair.compared[offer.attribute].type.telling
            and (offer.bit == 1 or str(offer.key) in STRATIFIED)
        ]
        self.pairs_per_stratum = min(SAMPLED_PAIRS // (len(self.strata) + 1), MOST_PER_STRATUM)


def starting_passes(pair: PairPlan) -> list[list[str]]:
    """Passes from the attributes' types alone, to find hard negatives before any are learned."""
    ranked = sorted(pair.compared.values(), key=lambda a: (-a.type.confirms, -a.type.telling))
    telling = [each for each in ranked if each.type.telling][:5] or ranked[:1]
    twos = sorted(combinations(telling, 2), key=lambda two: -sum(a.type.telling for a in two))
    return [[one.name, other.name] for one, other in twos[:9]] or [[telling[0].name]]


def _offers(pair: PairPlan, attribute: Compared) -> AttributeOffers:
    method = pair.spec.blocking.method
    group = min(attribute.name, attribute.swaps_with or attribute.name)
    keys = _default_keys(pair, attribute) if method == "default" else _paper_keys(pair, method)
    offers = []
    for place, text in enumerate([attribute.name, *(f"{attribute.name}.{key}" for key in keys)]):
        parsed = parse_predicate(pair.renderer, text, pair.compared)
        compared = not parsed.key or parsed.key.column in {key.column for key in attribute.keys}
        bit = 1 << place
        offers.append(Offer(text, attribute.name, bit, parsed.key, parsed.other, group, compared))
    return AttributeOffers(attribute.name, tuple(offers), bool(attribute.swaps_with))


def _default_keys(pair: PairPlan, attribute: Compared) -> list[str]:
    if attribute.spec.levels:
        return [_spelled("prefix", length) for length in attribute.spec.levels]
    one_word = all(side.source.spec.columns[attribute.name].part for side in pair.sides)
    keys = []
    for name in pair.renderer.plugins("keys"):
        macros = pair.renderer.plugin("keys", name)
        if not (one_word and hasattr(macros, "items")):
            offered = getattr(macros, "offered", {})
            # The keys of a clear value say nothing of its hash.
            alike = () if attribute.spec.stands_for else offered.get(attribute.family, ())
            numbers = offered.get(attribute.spec.type, alike)
            keys += [_spelled(name, number) for number in numbers]
    if attribute.spec.separator:
        keys.append("member")
    if attribute.swaps_with and attribute.name < attribute.swaps_with:
        keys.append(EITHER)
    return keys


def _paper_keys(pair: PairPlan, method: str) -> list[str]:
    families = ("standard", "parameterised") if method == "bgp-pr" else ("standard",)
    return [
        _spelled(name, number)
        for name in pair.renderer.plugins("keys")
        for family in families
        for number in getattr(pair.renderer.plugin("keys", name), family, ())
    ]


def _spelled(name: str, number: int | None) -> str:
    return name if number is None else f"{name}:{number}"
