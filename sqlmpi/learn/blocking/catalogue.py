"""The predicates that a learner may use on a pair, as the key templates offer them."""

from dataclasses import dataclass

from sqlmpi.db.render import plugins
from sqlmpi.plan.pairs import PairPlan
from sqlmpi.plan.terms import EITHER, Compared, Term, parse_predicate

ANCHORED = ("words:2", "rare:3", "gram:6")  # besides whole values, whose blocks are sampled
SAMPLED_PAIRS = 60_000
MOST_PER_ANCHOR = 5_000


@dataclass(frozen=True)
class Offer:
    """One predicate, and its bit in its attribute's mask."""

    text: str
    attribute: str
    bit: int
    key: Term | None
    other: str | None

    @property
    def many(self) -> bool:
        return bool(self.key and self.key.many)


@dataclass(frozen=True)
class AttributeOffers:
    name: str
    offers: tuple[Offer, ...]  # the first is equality

    @property
    def keyed(self) -> list[Offer]:
        return [offer for offer in self.offers[1:] if not offer.many]

    @property
    def many(self) -> list[Offer]:
        return [offer for offer in self.offers if offer.many]


class Catalogue:
    """It depends only on the project file, so spooled masks can be read without the database."""

    def __init__(self, pair: PairPlan, method: str) -> None:
        self.attributes = [_offers(pair, each, method) for each in pair.compared.values()]
        self.offers = [offer for each in self.attributes for offer in each.offers]
        self.anchors = [
            offer
            for offer in self.offers
            if pair.compared[offer.attribute].type.telling
            and (offer.bit == 1 or str(offer.key) in ANCHORED)
        ]
        self.pairs_per_anchor = min(SAMPLED_PAIRS // (len(self.anchors) + 1), MOST_PER_ANCHOR)


def _offers(pair: PairPlan, attribute: Compared, method: str) -> AttributeOffers:
    keys = _default_keys(pair, attribute) if method == "default" else _paper_keys(pair, method)
    offers = []
    for place, text in enumerate([attribute.name, *(f"{attribute.name}.{key}" for key in keys)]):
        parsed = parse_predicate(pair.renderer, text, pair.compared)
        offers.append(Offer(text, attribute.name, 1 << place, parsed.key, parsed.other))
    return AttributeOffers(attribute.name, tuple(offers))


def _default_keys(pair: PairPlan, attribute: Compared) -> list[str]:
    if attribute.spec.levels:
        return [_spelled("prefix", length) for length in attribute.spec.levels]
    one_word = all(side.source.spec.columns[attribute.name].part for side in pair.sides)
    keys = []
    for name in plugins("keys"):
        macros = pair.renderer.plugin("keys", name)
        if not (one_word and hasattr(macros, "items")):
            numbers = getattr(macros, "offered", {}).get(attribute.spec.type, ())
            keys += [_spelled(name, number) for number in numbers]
    if attribute.swaps_with and attribute.name < attribute.swaps_with:
        keys.append(EITHER)
    return keys


def _paper_keys(pair: PairPlan, method: str) -> list[str]:
    families = ("standard", "parameterised") if method == "bgp-pr" else ("standard",)
    return [
        _spelled(name, number)
        for name in plugins("keys")
        for family in families
        for number in getattr(pair.renderer.plugin("keys", name), family, ())
    ]


def _spelled(name: str, number: int | None) -> str:
    return name if number is None else f"{name}:{number}"
