"""Two files of things, in which a record has one partner at most.

The weights are fitted once, to seeds. A fit to its own links would drift towards ever fewer.
Seeds are the easy links, so that fit is shy, and second choices show by how much: where a record
keeps its first choice, its second is what a record without a partner would have chosen.
"""

from dataclasses import dataclass

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.scores import chance
from sqlmpi.learn.unlabelled.fit import Fit, odds_of_partners
from sqlmpi.learn.unlabelled.patterns import Patterns
from sqlmpi.learn.unlabelled.weights import fit_weights, scaled
from sqlmpi.plan.study import Rows

CLEAR = 2  # log odds; a pair with less of a lead over any rival is contested
SURELY = 0.8  # of the average share; a weak first choice may lie where records are sparse
SIGNIFICANT = 2  # standard deviations
# Second choices lie where records are dense. So even with no links, first choices are contested
# less often: 0.8 times as often or more, on eleven pairs of files with nobody in common.
SELDOM_CONTESTED = 0.6
COMPARABLE = 0.1  # second choices for each first; with fewer, they are of another kind
LINKED_FROM = 0.62  # the log odds of the default threshold
# The fit pools dense and sparse places, which blurs it. Among one record's rivals it is sharper.
SHARPER = 1.5


@dataclass(frozen=True)
class Choices:
    """Counts by band of log odds, from the highest down."""

    pairs: Floats
    kept: Floats
    lost: Floats
    contested: Floats
    better: Floats  # summed thousandths of the other side's records, that have a better pair
    no_worse: Floats
    reached: Floats  # with those that are tied, or second to a first choice that is not kept


@dataclass(frozen=True)
class Standings:
    logits: Floats  # where each band starts
    first: Choices
    second: Choices

    def show_links(self, records: int, commonplace: bool = False) -> bool:
        """Whether the best first choices fare better than pairs of unrelated records can.

        Where all values are `commonplace`, strangers are copies, which tie but are never lost.
        """
        first, second = self.first, self.second
        # A false one is lost at least as often as others have a better pair. Likewise with ties.
        due = SURELY * np.cumsum([first.better, first.no_worse], axis=1) / 1000
        failed = np.cumsum([first.lost, first.pairs - first.kept], axis=1)
        if (due - failed > SIGNIFICANT * np.sqrt(np.abs(due)))[int(commonplace) :].any():
            return True
        # Where chance gives many records one pair so good, it gives some of them two.
        share = np.minimum(np.cumsum(first.reached) / records, 0.99)
        due = SURELY * records * (share + (1 - share) * np.log1p(-share))
        if (due - np.cumsum(second.reached) > SIGNIFICANT * np.sqrt(np.abs(due)) + 1).any():
            return True
        firsts, seconds = np.cumsum(first.pairs), np.cumsum(second.pairs)
        most = (np.sqrt(np.cumsum(first.contested) + 1) + 0.75) ** 2
        least = np.maximum(np.sqrt(np.cumsum(second.contested)) - 0.75, 0) ** 2
        clearer = most * seconds < SELDOM_CONTESTED * least * firsts
        return bool((clearer & (seconds >= COMPARABLE * firsts)).any())

    @property
    def false_per_second(self) -> float:
        """First choices that are no link, for each second choice. Only those two kinds are lost."""
        return float(self.first.lost.sum() / max(self.second.lost.sum(), 1))


def read_standings(rows: Rows) -> Standings:
    """From the rows of templates/unlabelled/standings.sql."""
    table = np.array(rows, dtype=np.float64).reshape(-1, 9)
    tenths, band = np.unique(-table[:, 0], return_inverse=True)
    counts = np.zeros((2, len(tenths), 7))
    counts[table[:, 1].astype(int) - 1, band] = table[:, 2:]
    return Standings(-tenths / 10, Choices(*counts[0].T), Choices(*counts[1].T))


def fit_seeds(patterns: Patterns) -> Fit:
    """Each seed against its own rivals, who are surely not links."""
    seeds, rivals = patterns.seeded
    share = (seeds.sum() + 0.5) / (patterns.records + 1)
    weights, found = fit_weights(patterns, seeds, rivals / share), patterns.records * share
    return Fit(patterns, weights, found, odds_of_partners(patterns, found))


def emboldened(fit: Fit, standings: Standings) -> Fit:
    """The fit, shifted to link kept first choices for as far down as most of them are links."""
    logits, first, times = standings.logits, standings.first, standings.false_per_second
    false, weak = times * standings.second.kept, logits < 0
    variance = np.cumsum((first.kept + 4 * times * false) * weak)
    gain = np.cumsum((first.kept - 2 * false) * weak) - np.sqrt(variance)
    shift = float(LINKED_FROM / SHARPER - logits[gain.argmax()]) if gain.max() > 0 else 0.0
    logits = SHARPER * (logits + shift)
    # A run estimates anew how many records have a partner, so that must not shift it again.
    found = float(first.pairs @ chance(logits))
    partnered = odds_of_partners(fit.patterns, found)
    intercept = SHARPER * (fit.weights.intercept + fit.partnered + shift) - partnered
    weights = scaled(
        fit.weights, fit.patterns, np.full(len(fit.patterns.traits), SHARPER), intercept
    )
    linked = logits >= 0
    mistaken = float(false @ linked) + max(float((first.kept - false) @ ~linked), 0)
    return Fit(fit.patterns, weights, found, partnered, shift, mistaken)
