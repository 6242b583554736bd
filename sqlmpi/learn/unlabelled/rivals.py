"""Two files of things, in which a record has one partner at most.

The weights are fitted to seeds, and once more to the links which that fit finds. Such fits are shy,
and second choices show by how much: where a record keeps its first choice, its second is what a
record without a partner would have chosen.
"""

import math
from dataclasses import dataclass, replace

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.scores import chance
from sqlmpi.learn.unlabelled.fit import Fit, odds_of_partners
from sqlmpi.learn.unlabelled.patterns import Patterns, Trait
from sqlmpi.learn.unlabelled.weights import fit_weights, scaled
from sqlmpi.plan.model import AttributeWeights, LevelWeight, Model
from sqlmpi.plan.study import Rows

CLEAR = 2  # log odds; a pair with less of a lead over any rival is contested
SURELY = 0.8  # of the average share; a weak first choice may lie where records are sparse
SIGNIFICANT = 2  # standard deviations
# The same for good second choices, which come in crowds: under 0.8 on 51 pairs of unrelated files.
FEWER_SECONDS = 1.25
# Second choices lie where records are dense. So even with no links, first choices are contested
# less often: 0.8 times as often or more, on eleven pairs of files with nobody in common.
SELDOM_CONTESTED = 0.6
COMPARABLE = 0.1  # second choices for each first; with fewer, they are of another kind
HEADROOM = 0.9  # log odds; what the threshold and the rivals will take from a pair at even odds
SLOPES, SHIFTS = np.geomspace(0.3, 1.4, 7), np.arange(-8, 16, 0.2)  # that a calibration tries
RATIOS = np.linspace(-1.2, 1.2, 13)  # in logs, around that of the lost
WEAK = 0.9  # of the second choices that are lost, those that mark out the weak
USUAL_SHIFT = 3.5  # log odds
MOST_TELLING = 8  # log odds; in the first guess, no attribute counts for more
# The fit pools dense and sparse places, which blurs it. Among one record's rivals it is sharper.
SHARPER = 1.5


@dataclass(frozen=True)
class Choices:
    """Counts by band of log odds, from the highest down."""

    pairs: Floats
    kept: Floats
    lost: Floats
    contested: Floats
    no_worse: Floats  # summed thousandths of the other side's records, that have such a pair
    reached: Floats  # with those that are tied, or second to a first choice that is not kept


@dataclass(frozen=True)
class Standings:
    logits: Floats  # where each band starts
    first: Choices
    second: Choices
    behind_likely: Choices  # the second choices of records whose first is probably a link
    one_to_one: bool  # or else a record of the other side may have several partners

    def show_links(self, records: int) -> bool:
        """Whether the best first choices fare better than pairs of unrelated records can."""
        first, second = self.first, self.second
        # A false one is lost or tied at least as often as others have a pair that is no worse.
        due = SURELY * np.cumsum(first.no_worse) / 1000
        if (due - np.cumsum(first.pairs - first.kept) > SIGNIFICANT * np.sqrt(np.abs(due))).any():
            return True
        # Where chance gives many records one pair so good, it gives some of them two.
        share = np.minimum(np.cumsum(first.reached) / records, 0.99)
        due = SURELY * records * (share + (1 - share) * np.log1p(-share))
        if (due - np.cumsum(second.reached) > FEWER_SECONDS * np.sqrt(np.abs(due)) + 1).any():
            return True
        firsts, seconds = np.cumsum(first.pairs), np.cumsum(second.pairs)
        most = (np.sqrt(np.cumsum(first.contested) + 1) + 0.75) ** 2
        least = np.maximum(np.sqrt(np.cumsum(second.contested)) - 0.75, 0) ** 2
        clearer = most * seconds < SELDOM_CONTESTED * least * firsts
        return bool((clearer & (seconds >= COMPARABLE * firsts)).any())

    @property
    def weak_and_lost(self) -> Floats:
        """Such first and second choices are no links. A strong one may be lost to a duplicate."""
        lost = np.array([self.first.lost, self.second.lost])
        return np.asarray(lost @ (np.cumsum(lost[1]) >= (1 - WEAK) * lost[1].sum()) + 0.5)

    @property
    def standing(self) -> tuple[Floats, Floats]:
        """The first and the second choices that no rival stands in the way of."""
        first, second = self.first, self.second
        return (first.kept, second.kept) if self.one_to_one else (first.pairs, second.pairs)

    def calibration(self) -> tuple[float, Floats]:
        """The shift that puts even odds at 0, and the share of links in each band's firsts.

        At any score there are so many false firsts for each second, as among the lost. The firsts
        beyond those are links, whose log odds rise in a line. All three numbers are unknown.
        """
        halves, half = np.unique(np.floor(2 * self.logits), return_inverse=True)
        counts = np.array([np.bincount(half, each, len(halves)) for each in self.standing], float)
        lost = self.weak_and_lost
        false = math.log(lost[0] / lost[1]) + RATIOS[:, None, None, None]
        middles = halves / 2 + 0.2  # of the five tenths that each half has
        lines = SLOPES[:, None, None] * (middles + SHIFTS[:, None])
        surprise = _surprise(false + np.logaddexp(0, lines), counts)
        surprise += _surprise(false, lost[:, None])
        belief = np.exp(surprise.min() - surprise).sum(axis=0)
        belief /= (1 + (SHIFTS / USUAL_SHIFT) ** 2) ** 2
        belief /= belief.sum()
        chances = np.tensordot(belief, chance(lines))
        return float(belief.sum(axis=0) @ SHIFTS), chances[half]


def _surprise(logits: Floats, counts: Floats) -> Floats:
    """At so many firsts and seconds, if a choice is a first with these log odds."""
    return np.asarray(np.logaddexp(0, logits) @ counts.sum(axis=0) - logits @ counts[0])


def read_standings(rows: Rows, one_to_one: bool = True) -> Standings:
    """From the rows of templates/unlabelled/standings.sql."""
    table = np.array(rows, dtype=np.float64).reshape(-1, 9)
    tenths, band = np.unique(-table[:, 0], return_inverse=True)
    counts = np.zeros((2, 2, len(tenths), 6))
    counts[table[:, 1].astype(int) - 1, table[:, 2].astype(int), band] = table[:, 3:]
    first, second = (Choices(*each.T) for each in counts.sum(axis=1))
    return Standings(-tenths / 10, first, second, Choices(*counts[1, 1].T), one_to_one)


def first_guess(traits: list[Trait]) -> Model:
    """Each attribute counts by how seldom it agrees by chance, and less with each level down."""
    attributes = {}
    for trait in traits:
        most = min(-math.log(trait.column.chance), MOST_TELLING)
        weights = [0, *np.linspace(most, 0, len(trait.levels) - 1).round(3)]
        levels = zip(trait.levels, weights, strict=True)
        attributes[trait.name] = AttributeWeights(
            type=trait.type,
            rarity=trait.rarity,
            levels=[LevelWeight(name=name, weight=at) for name, at in levels],
        )
    return Model(pair="unnamed", passes=[], intercept=0, attributes=attributes)


def fit_seeds(patterns: Patterns) -> Fit:
    """Each seed against its own rivals, who are surely not links."""
    seeds, rivals = patterns.seeded
    share = (seeds.sum() + 0.5) / (patterns.records + 1)
    weights, found = fit_weights(patterns, seeds, rivals / share), patterns.records * share
    return Fit(patterns, weights, found, odds_of_partners(patterns, found))


def emboldened(fit: Fit, standings: Standings) -> Fit:
    """The fit, shifted to link kept first choices for as far down as most of them are links."""
    # Behind a false first choice, a second is weaker than a record's best false one would be.
    shift, chances = replace(standings, second=standings.behind_likely).calibration()
    shift += HEADROOM
    logits, first = SHARPER * (standings.logits + shift), standings.first
    # A run estimates anew how many records have a partner, so that must not shift it again.
    found = float(first.pairs @ chance(logits))
    partnered = odds_of_partners(fit.patterns, found)
    intercept = SHARPER * (fit.weights.intercept + fit.partnered + shift) - partnered
    weights = scaled(
        fit.weights, fit.patterns, np.full(len(fit.patterns.traits), SHARPER), intercept
    )
    standing = standings.standing[0]  # the others are tied, or lost
    mistaken = standing @ np.minimum(chances, 1 - chances) + (first.reached - standing) @ chances
    return Fit(fit.patterns, weights, found, partnered, shift, float(mistaken))
