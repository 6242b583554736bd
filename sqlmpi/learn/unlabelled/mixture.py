"""Which pairs are more alike than different people can be: EM for a mixture of kinds of pair.

In each kind, an attribute's true value is shared with some probability, and otherwise agrees only
by chance. Two kinds, links and strangers, are not enough: a household would be taken for a person.
So there are also lookalikes, who may share anything but what is a person's own.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.unlabelled.patterns import Chance, Patterns, Trait, by_chance

ROUNDS, SETTLING = 40, 5  # of EM; in the first few the households are not yet known
FILLED, RARE = 0.3, 0.01  # of pairs: those that can compare what is personal; that share a home
YEARS = 0.9  # an attribute with this share of years is as good as a date
BELIEF = 4  # pairs' worth, in what a kind is expected to share
# The least share of links that agree on each own attribute: if two more can vouch, and if not.
VOUCHED, UNVOUCHED = 0.7, 0.98
TILTS = np.linspace(0, 1, 21)  # lookalikes come near more often than strangers, by such powers
SLIGHTLY = 0.3  # the highest power for a kind that would otherwise take over the sloppy links
DOUBLES = 0.05  # the most twins, or children named after a parent, for each pair in a household
TWINS, EXACTLY = 0.1, 0.97  # the same for each record, with no address; and those exact on the rest
WARINESS = 2  # times over that they count again, so that where the data cannot tell, people do
CARELESS = 0.03  # of links; errors go together, and the neighbours lack most links that have many
BLIND = 0.1  # of links, the most that have only names to go by, if few pairs do
STRAY = 3  # random pairs of a kind; so few are too few to count it from


@dataclass(frozen=True)
class Kinds:
    """Attributes go by their places."""

    own: list[int]  # what makes a person or thing itself
    lookalikes: list[set[int]]  # for each such kind, what it cannot share; households come first
    doubles: list[int]  # two of a household may be alike in all but one of these
    households: Sequence[int] = (0,)  # the lookalikes that may be those
    twins: float = 0  # for each record, the most that there may be though no household is seen
    commonplace: bool = False  # no value singles a record out, as in a survey without names

    @property
    def people(self) -> bool:
        return bool(self.doubles)

    def tilts(self, kind: int) -> Floats:
        """Works of one author have like titles, and namesakes are neighbours for a like date. But
        if the rest came as near as that, nothing would be left to tell them from links."""
        last = kind == len(self.lookalikes) - 1
        steep = last == self.people or len(self.lookalikes) == 1
        return TILTS if steep else TILTS[TILTS < SLIGHTLY + 0.01]


def personal_names(traits: list[Trait]) -> list[int]:
    """The first few that most records have. Without any, the records are of things."""
    filled = (a for a, each in enumerate(traits) if each.column.compared > FILLED)
    return [a for a in filled if traits[a].family == "name"][:3]


def choose_kinds(patterns: Patterns) -> Kinds:
    traits = patterns.traits
    ranked = sorted(range(len(traits)), key=lambda a: -traits[a].column.telling)
    names = personal_names(traits)
    texts = [a for a in ranked[:2] if traits[a].family == "text"] or ranked[:1]
    main = names or [max(texts, key=lambda a: traits[a].column.length)]
    if not names and _commonplace(patterns, main[0]):
        # Records that differ in one answer alone show how often all agree by chance.
        return Kinds(ranked, [{a} for a in ranked[:8]], [], commonplace=True)
    dates = (a for a in ranked if traits[a].family == "date" or traits[a].column.years > YEARS)
    born = [a for a in dates if a not in main and _keeps_step(patterns, a, main)][:1]
    if not names:
        # Another work by the same authors, another year's edition, another of the same title.
        lookalikes = [*({a} for a in main + born), {*ranked} - {*main}]
        return Kinds(main + born, [each for each in lookalikes if each], [])
    relatives = [{name, *born} for name in names]
    neighbours = [{*names, *born}] * (len(names) > 1)
    namesakes = {a for a in ranked if traits[a].family != "category" and a not in names} | {*born}
    doubles = [a for a in ranked if traits[a].type in ("name", "generation") or a in born]
    lookalikes = relatives + neighbours + [namesakes] * bool(namesakes)
    homes = [traits[a].column for a in namesakes - {*born}]
    if any(each.chance < RARE and each.compared > FILLED for each in homes):
        return Kinds(names + born, lookalikes, doubles, range(len(relatives)))
    # With no address, households do not show, but their twins do.
    given = next((a for a in names if "nickname" in traits[a].levels), names[0])
    twins = TWINS * bool(born)
    return Kinds(names + born, lookalikes, [given], [names.index(given)], twins=twins)


def _commonplace(patterns: Patterns, a: int) -> bool:
    trait = patterns.traits[a]
    holders = trait.column.chance * patterns.others
    return trait.family in ("category", "number", "date") and holders > 3


def _keeps_step(patterns: Patterns, date: int, main: list[int]) -> bool:
    """False for such as a date of entry: it differs in many pairs that look like links, more than
    there are children named after a parent, and agrees in hardly any."""
    traits, equal = patterns.traits, patterns.levels == 1
    rare = [a for a, each in enumerate(traits) if each.column.chance < RARE]
    alike = equal[main].all(axis=0) & equal[[a for a in rare if a not in (date, *main)]].any(axis=0)
    seen = patterns.pairs @ (alike & (patterns.levels[date] > 0))
    agreeing = patterns.pairs @ (alike & equal[date])
    few = seen < max(DOUBLES * patterns.records, 2)
    return bool(few or agreeing >= seen * (traits[date].column.chance + 0.1))


def link_logits(patterns: Patterns, kinds: Kinds, one_to_one: bool) -> Floats:
    """The log odds of each pattern's pairs, labels aside."""
    mixture = _Mixture(patterns, kinds, one_to_one)
    for done in range(ROUNDS):
        mixture.step(settling=done < SETTLING)
    return np.asarray(np.logaddexp(mixture.logits, mixture.careless_logits()))


class _Mixture:
    """Arrays have a row for each kind: lookalikes, then links. Of people, the last has moved."""

    def __init__(self, patterns: Patterns, kinds: Kinds, one_to_one: bool) -> None:
        self.patterns, self.kinds, self.first_link = patterns, kinds, len(kinds.lookalikes)
        self.one_to_one = one_to_one
        self.beliefs = [self._belief(a, trait) for a, trait in enumerate(patterns.traits)]
        self.shared = [each.copy() for each in self.beliefs]  # by level; the rest is left to chance
        self.tilts = np.full((self.first_link, len(patterns.traits)), len(TILTS) // 4)
        self.floor = VOUCHED if len(kinds.own) > 2 else UNVOUCHED
        self.doubles = np.zeros(len(kinds.doubles))
        copies = (patterns.levels <= 1).all(axis=0) & (patterns.levels[kinds.own] == 1).all(axis=0)
        links = self._counted((patterns.pairs * copies)[None])[0]
        self.sizes = np.full(len(self.beliefs[0]), 0.2 * patterns.records)
        self.sizes[self.first_link] += links.sum()
        strangers = patterns.pairs * ~patterns.near * ~copies
        self.chances = [by_chance(patterns, a, links, strangers) for a in range(len(self.shared))]
        # Blind pairs can compare nothing that would tell namesakes apart.
        telling = sorted(kinds.lookalikes[-1]) if kinds.people else []
        self.blind, self.trust = (patterns.levels[telling] == 0).all(axis=0), 1.0
        self.usually_blind = math.prod(1 - patterns.traits[a].column.compared for a in telling)
        self.logits, self.against = np.zeros((2, len(patterns.pairs)))

    def _belief(self, a: int, trait: Trait) -> Floats:
        stays = 0.98 if a in self.kinds.own else 0.9
        moves = stays if a in self.kinds.own or trait.family == "category" else 0.4
        shares = [0.6] * self.first_link + [stays] + [moves] * self.kinds.people
        return np.outer(shares, trait.recorded)

    def step(self, settling: bool) -> None:
        patterns, link = self.patterns, self.first_link
        parts = [self._factors(a, chance) for a, chance in enumerate(self.chances)]
        odds = np.repeat(self.sizes[:, None], len(patterns.pairs), axis=1)
        for factors, _ in parts:
            odds *= factors
        odds[link:, self.blind] *= self.trust
        home = max(self.kinds.households, key=self.sizes.__getitem__)
        doubles = self._double_odds(home, [factors for factors, _ in parts])
        strangers = max(patterns.possible - self.sizes.sum(), 1)
        against = strangers + odds[:link].sum(axis=0) + doubles.sum(axis=0)
        self.against = against + WARINESS * doubles.sum(axis=0)
        self.logits = np.log(odds[link:].sum(axis=0) / self.against + 1e-300)
        odds[link:] *= np.exp(patterns.labels)
        scale = patterns.pairs / (against + odds[link:].sum(axis=0))
        counts = self._counted(odds * scale)
        links = counts[link:].sum(axis=0)

        self.sizes = counts.sum(axis=1) + 0.1
        # A crowd under one made-up name has more pairs than all the links, and would outvote them.
        allowed = (BLIND + 3 * self.usually_blind) * links.sum() + BELIEF
        self.trust = min(self.trust * allowed / (links @ self.blind + 1e-9), 1)
        most = max(DOUBLES * self.sizes[home], self.kinds.twins * patterns.records)
        if self.one_to_one:  # only those without a partner of their own can be taken for links
            most *= np.clip(3 * (1 - links.sum() / patterns.records), 0.05, 1)
        usual = np.full_like(self.doubles, most / 3)
        self.doubles = usual if settling else np.minimum(doubles @ scale, most)
        for a, (_, truly) in enumerate(parts):
            self._learn(a, counts, counts * truly)
            free = [k for k, barred in enumerate(self.kinds.lookalikes) if a not in barred]
            unrelated = strangers * scale + (odds[free] * (1 - truly[free])).sum(axis=0) * scale
            self.chances[a] = by_chance(patterns, a, links, unrelated)
        self.sizes[link:] *= self._borne_out(links)

    def careless_logits(self) -> Floats:
        """For links whose every kind of error is as likely as the root of its usual share."""
        sizes = self.sizes[self.first_link :]
        logits = np.log(CARELESS * sizes.sum() / self.against)
        for shared, chance, level in zip(
            self.shared, self.chances, self.patterns.levels, strict=True
        ):
            usual = sizes @ shared[self.first_link :] / sizes.sum()
            roots, unshared = np.sqrt(usual), np.sqrt(1 - usual.sum())
            factors = (roots / chance.shares)[level] * np.exp(chance.rarer) + unshared
            logits += np.log(factors / (roots.sum() + unshared)) * (level > 0)
        return np.asarray(logits + math.log(self.trust) * self.blind)

    def _factors(self, a: int, chance: Chance) -> tuple[Floats, Floats]:
        """How much likelier each pattern's level is than among strangers, and the share of that
        which is due to a shared true value."""
        level, shared = self.patterns.levels[a], self.shared[a].copy()
        unshared = np.repeat(1 - shared.sum(axis=1, keepdims=True), shared.shape[1], axis=1)
        tilted = _tilted(chance, self.patterns.others)
        for k, barred in enumerate(self.kinds.lookalikes):
            if a in barred:
                shared[k], unshared[k] = 0, tilted[self.tilts[k, a]]
        unshared[:, 0] = 1
        truly = (shared / chance.shares).take(level, axis=1) * np.exp(chance.rarer)
        factors = truly + unshared.take(level, axis=1)
        return factors, truly / factors

    def _double_odds(self, home: int, factors: list[Floats]) -> Floats:
        """Such a pair is like a link, but it differs outright on one attribute, and never moves."""
        traits, own = self.patterns.traits, self.kinds.own
        alike = [
            each[self.first_link if a in own or traits[a].family == "category" else home]
            for a, each in enumerate(factors)
        ]
        for a in own if self.kinds.twins else []:
            level, chance = self.patterns.levels[a], self.chances[a]
            exact = np.where(level > 0, (level == 1) * np.exp(chance.rarer) / chance.shares[1], 1)
            alike[a] = (1 - EXACTLY) * alike[a] + EXACTLY * exact
        whole = np.prod(alike, axis=0)
        odds = np.zeros((len(self.doubles), len(whole)))
        for row, a in enumerate(self.kinds.doubles):
            if a in self.kinds.lookalikes[home] or a not in own:
                differs = ~traits[a].strong[self.patterns.levels[a]]
                odds[row] = (
                    self.doubles[row] * differs * whole / alike[a] / traits[a].column.compared
                )
        return odds

    def _counted(self, seen: Floats) -> Floats:
        """With the pairs that the random ones stand for."""
        random = ~self.patterns.near
        drawn = (seen @ random)[:, None]
        believed = np.maximum(drawn - STRAY, 0) / np.maximum(drawn, STRAY)
        if self.kinds.people:
            believed[:-2] = 0  # those who share a home are all among the neighbours
        return np.asarray(seen * (1 + random * believed * (self.patterns.stands_for - 1)))

    def _learn(self, a: int, counts: Floats, truly: Floats) -> None:
        patterns, link = self.patterns, self.first_link
        found = np.array([patterns.tally(a, each) for each in truly])
        seen = counts @ (patterns.levels[a] > 0)
        if a in self.kinds.own:
            found[link:], seen[link:] = found[link:].sum(axis=0), seen[link:].sum()
        shared = (found + BELIEF * self.beliefs[a]) / (seen + BELIEF)[:, None]
        strong = patterns.traits[a].strong
        if a in self.kinds.own and (agree := shared[link, strong].sum()) < self.floor:
            shared[link:] *= np.where(strong, self.floor / agree, (1 - self.floor) / (1 - agree))
        if a in self.kinds.own and patterns.traits[a].family == "name":
            # Where many links keep only an initial, as nicknames do, as many keep nothing.
            room = 1 - shared[link, ~strong].sum()
            shared[link:] *= min(room / shared[link].sum(), 1)
        self.shared[a] = shared
        for k, barred in enumerate(self.kinds.lookalikes):
            if a in barred:
                fits = np.log(_tilted(self.chances[a], patterns.others)) @ patterns.tally(
                    a, counts[k]
                )
                self.tilts[k, a] = np.argmax(fits[: len(self.kinds.tilts(k))])

    def _borne_out(self, links: Floats) -> float:
        """Where there are no links, their kind fills up with coincidences. Then too few of its
        pairs agree on all that is their own."""
        agreeing, expected = links.copy(), links.copy()
        for a in self.kinds.own:
            level, strong = self.patterns.levels[a], self.patterns.traits[a].strong
            agreeing *= strong[level]
            expected *= np.where(level > 0, self.shared[a][self.first_link, strong].sum(), 1)
        return float(min((agreeing.sum() + 0.1) / (expected.sum() + 0.1), 1))


def _tilted(chance: Chance, others: int) -> Floats:
    """Tilt x level: how much likelier than among strangers, up to the nearest of those."""
    factors = np.r_[1, np.cumsum(chance.shares[1:]) + 1 / others] ** -TILTS[:, None]
    factors[:, 1:] /= (factors[:, 1:] @ chance.shares[1:])[:, None]
    return np.asarray(factors)
