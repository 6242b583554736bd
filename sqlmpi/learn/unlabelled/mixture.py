"""Which pairs are more alike than different people can be: EM for a mixture of kinds of pair.

In each kind, an attribute's true value is shared with some probability, and otherwise agrees only
by chance. Two kinds, links and strangers, are not enough: a household would be taken for a person.
So there are also lookalikes, who may share anything but what is a person's own.
"""

import math

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.unlabelled.kinds import DOUBLES, EXACT, Kinds
from sqlmpi.learn.unlabelled.patterns import Chance, Patterns, Trait, by_chance

ROUNDS, SETTLING = 40, 5  # of EM; in the first few the households are not yet known
BELIEF = 4  # pairs' worth, in what a kind is expected to share
# The least share of links that agree on each own attribute: if two more can vouch, and if not.
VOUCHED, UNVOUCHED = 0.7, 0.98
TILTS = np.linspace(0, 1, 21)  # lookalikes come near more often than strangers, by such powers
SLIGHT = 6  # the place of the highest for a kind that would otherwise take over the sloppy links
EXACTLY = 0.97  # of twins that no address shows, those that agree exactly on the rest
WARINESS = 2  # times over that they count again, so that where the data cannot tell, people do
CARELESS = 0.03  # of links; errors go together, and the neighbours lack most links that have many
BLIND = 0.1  # of links, the most that have only names to go by, if few pairs do
FACELESS = 0.02  # and the most that lack a name and have only a birth date besides
STRAY = 3  # random pairs of a kind; so few are too few to count it from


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
        self.strong = [
            np.arange(len(trait.levels)) <= 1 if a in kinds.serial else trait.strong
            for a, trait in enumerate(patterns.traits)
        ]
        self.doubles = np.zeros(len(kinds.doubles))
        self.variants = patterns.tally(kinds.own[0], patterns.pairs * patterns.near) + 0.1
        lasting = np.delete(patterns.levels, [*kinds.incidental], axis=0)
        copies = (lasting <= 1).all(axis=0) & (patterns.levels[kinds.own] == 1).all(axis=0)
        links = self._counted((patterns.pairs * copies)[None])[0]
        self.sizes = np.full(len(self.beliefs[0]), 0.2 * patterns.records)
        self.sizes[self.first_link] += links.sum()
        strangers = patterns.pairs * ~patterns.near * ~copies
        self.chances = [by_chance(patterns, a, links, strangers) for a in range(len(self.shared))]
        self.blind, self.most_blind = _blind(patterns, kinds)
        self.trust = np.ones(len(self.blind))
        self.logits, self.against = np.zeros((2, len(patterns.pairs)))
        # For each name: how much seldomer than strangers the links that have moved lack it.
        self.unnamed = {a: 1.0 for a in kinds.own if patterns.traits[a].family == "name"}

    def _belief(self, a: int, trait: Trait) -> Floats:
        stays = 0.98 if a in self.kinds.own else 0.1 if a in self.kinds.incidental else 0.9
        moves = stays if a in self.kinds.own or trait.family == "category" else 0.4
        shares = [0.6] * self.first_link + [stays] + [moves] * self.kinds.people
        return np.outer(shares, trait.recorded)

    def step(self, settling: bool) -> None:
        patterns, link = self.patterns, self.first_link
        parts = [self._factors(a, chance) for a, chance in enumerate(self.chances)]
        odds = np.repeat(self.sizes[:, None], len(patterns.pairs), axis=1)
        for factors, _ in parts:
            odds *= factors
        odds[link:] *= np.exp(np.log(self.trust) @ self.blind)
        for a, share in self.unnamed.items():
            odds[-1, patterns.levels[a] == 0] *= share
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
        self.variants = patterns.tally(self.kinds.own[0], counts[0]) + 0.1
        # A crowd under one made-up name has more pairs than all the links, and would outvote them.
        if self.kinds.people and (clear := 1 - self.most_blind.sum()) > 0:  # nor are they namesakes
            namesakes = counts[link - 1] @ (self.blind == 0).all(axis=0) / clear
            self.sizes[link - 1] = min(self.sizes[link - 1], namesakes + BELIEF)
        allowed = self.most_blind * links.sum() + BELIEF
        self.trust = np.minimum(self.trust * allowed / (self.blind @ links + 1e-9), 1)
        # The unnamed may be a cohort, such as newborns, whose dates often agree by chance.
        for a in self.unnamed:
            expected = self.sizes[-1] * (1 - patterns.traits[a].column.compared)
            self.unnamed[a] = min((counts[-1] @ (patterns.levels[a] == 0) + 1) / (expected + 1), 1)
        most = max(DOUBLES * self.sizes[home], self.kinds.twins * patterns.records)
        if self.one_to_one:  # only those without a partner of their own can be taken for links
            most *= np.clip(3 * (1 - links.sum() / patterns.records), 0.05, 1)
        # A suffix is given because there is a namesake, whether or not households show.
        suffixed = [patterns.traits[a].type == "junior" for a in self.kinds.doubles]
        bounds = np.where(suffixed, max(most, DOUBLES * patterns.records), most)
        self.doubles = bounds / 3 if settling else np.minimum(doubles @ scale, bounds)
        for a, (_, truly) in enumerate(parts):
            self._learn(a, counts, counts * truly)
            free = [k for k, barred in enumerate(self.kinds.lookalikes) if a not in barred]
            unrelated = strangers * scale + (odds[free] * (1 - truly[free])).sum(axis=0) * scale
            self.chances[a] = by_chance(patterns, a, links, unrelated)
        self.sizes[link:] *= self._borne_out(links)
        if self.kinds.variants:
            exact = links @ (patterns.levels[self.kinds.own[0]] == 1)
            self.sizes[link:] = np.minimum(self.sizes[link:], (exact + 0.1) / EXACT)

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
        return np.asarray(logits + np.log(self.trust) @ self.blind)

    def _factors(self, a: int, chance: Chance) -> tuple[Floats, Floats]:
        """How much likelier each pattern's level is than among strangers, and the share of that
        which is due to a shared true value."""
        level, shared = self.patterns.levels[a], self.shared[a].copy()
        unshared = np.repeat(1 - shared.sum(axis=1, keepdims=True), shared.shape[1], axis=1)
        tilted = _tilted(chance, self.patterns.others)
        for k, barred in enumerate(self.kinds.lookalikes):
            if a in barred:
                shared[k], unshared[k] = 0, tilted[self.tilts[k, a]]
        if self.kinds.variants and a == self.kinds.own[0]:
            reworded = ~np.isin(self.patterns.traits[a].levels, ("missing", "equal", "mistyped"))
            found = self.variants / self.variants[reworded].sum() / chance.shares
            unshared[0] = np.where(reworded, found, 1)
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
                differs = ~self.strong[a][self.patterns.levels[a]]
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
        strong = self.strong[a]
        if a in self.kinds.own and (agree := shared[link, strong].sum()) < self.floor:
            shared[link:] *= np.where(strong, self.floor / agree, (1 - self.floor) / (1 - agree))
        if a in self.kinds.own and patterns.traits[a].family == "name":
            # Where many links keep only an initial, as nicknames do, as many keep nothing.
            room = 1 - shared[link, ~strong].sum()
            shared[link:] *= min(room / shared[link].sum(), 1)
        if self.kinds.variants and a == self.kinds.own[0] and shared[link, 1] < EXACT:
            shared[link] *= (1 - EXACT) / (1 - shared[link, 1])
            shared[link, 1] = EXACT
        if patterns.traits[a].type == "junior":
            shared[link:, 1] = np.maximum(shared[link:, 1], self._suffixes_kept(a, counts))
        self.shared[a] = shared
        for k, barred in enumerate(self.kinds.lookalikes):
            if a in barred:
                tilted = _tilted(self.chances[a], patterns.others)
                allowed = tilted if self.kinds.may_come_near(k) else tilted[: SLIGHT + 1]
                identified = counts[k] * (1 - self.blind[-1])
                self.tilts[k, a] = np.argmax(np.log(allowed) @ patterns.tally(a, identified))

    def _suffixes_kept(self, a: int, counts: Floats) -> float:
        """If links lose a Jr on one side, others keep it on both. Else they are fathers."""
        links, level = counts[self.first_link :].sum(axis=0), self.patterns.levels[a]
        both = links @ ((level == 1) & (self.patterns.rarities[a] > math.log(2)))
        by_chance = (links @ (level > 0)) * self.chances[a].shares[-1]
        return float(1 - (2 * both + 1) / (by_chance + 2))

    def _borne_out(self, links: Floats) -> float:
        """Where there are no links, their kind fills up with coincidences. Then too few of its
        pairs agree on all that is their own."""
        agreeing, expected = links.copy(), links.copy()
        for a in self.kinds.own:
            level, strong = self.patterns.levels[a], self.strong[a]
            agreeing *= strong[level]
            expected *= np.where(level > 0, self.shared[a][self.first_link, strong].sum(), 1)
        return float(min((agreeing.sum() + 0.1) / (expected.sum() + 0.1), 1))


def _blind(patterns: Patterns, kinds: Kinds) -> tuple[Floats, Floats]:
    """Two sorts of pair that the unidentified make, and the greatest share of links that each has.

    One can compare nothing that would tell namesakes apart. The other lacks a name and a home.
    """
    lacking = patterns.levels == 0
    compared = np.array([each.column.compared for each in patterns.traits])
    telling = sorted(kinds.lookalikes[-1]) if kinds.people else []
    names = [a for a in kinds.own if kinds.people and patterns.traits[a].family == "name"]
    homes = [a for a in telling if a not in kinds.own]
    sorts = lacking[telling].all(axis=0), lacking[homes].all(axis=0) & lacking[names].any(axis=0)
    usual = (
        (1 - compared[telling]).prod(),
        (1 - compared[homes]).prod() * (1 - compared[names].prod()),
    )
    return np.array(sorts, dtype=np.float64), np.array([BLIND, FACELESS]) + 3 * np.array(usual)


def _tilted(chance: Chance, others: int) -> Floats:
    """Tilt x level: how much likelier than among strangers, up to the nearest of those."""
    factors = np.r_[1, np.cumsum(chance.shares[1:]) + 1 / others] ** -TILTS[:, None]
    factors[:, 1:] /= (factors[:, 1:] @ chance.shares[1:])[:, None]
    return np.asarray(factors)
