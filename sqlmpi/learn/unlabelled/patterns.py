"""What the learner is given: a little about each attribute, and counts of comparison vectors."""

import re
from dataclasses import dataclass
from typing import Literal

import numpy as np
from numpy.typing import NDArray

from sqlmpi.learn.counts import Bools, Floats
from sqlmpi.plan.study import Column, Rows, Study
from sqlmpi.plan.terms import Compared, Level

ALIKE = 0.6  # a similarity below this is no real agreement
NEAR_NAMES = 0.5  # the slope of the rarer's rarity: a slip is rare, but two common names are two
EQUAL = 0.75  # before anything is seen: of values that are truly the same, those recorded alike
LADDER = 6  # thresholds of one measure
LABEL = 4  # the log odds that a label adds or takes away; a few of them are wrong


@dataclass(frozen=True)
class Trait:
    """An attribute. Arrays go by level: missing, equal, the near ones, differs."""

    name: str
    type: str
    family: str
    column: Column
    levels: list[str]
    slopes: Floats  # chance reaches a level in proportion to exp(-slope * rarity)
    strong: Bools  # the level does not speak against a link
    rarity: Literal["rarer", "commoner"] = "rarer"  # which of two near values counts
    title: bool = False  # what a thing is called

    @property
    def overcounted(self) -> float:
        """People of one small group, such as a country, share names and dates that are rare
        elsewhere. Each of those counts the group's rarity again, where once is right. A doubtful
        pair agrees on only some of them, so half of the excess is taken back."""
        return max(self.column.overlap - 1, 0) / 2

    @property
    def rungs(self) -> Bools:
        """From `equal` on: whether the step up to the level is one of a ladder's many alike."""
        measures = [re.sub("[0-9.]", "", level) for level in self.levels[1:]]
        steps = zip(measures, [*measures[1:], ""], strict=True)
        return np.array([one == other and measures.count(one) >= LADDER for one, other in steps])

    @property
    def recorded(self) -> Floats:
        """How one true value is expected to compare with itself. Nearer levels are likelier."""
        near = np.linspace(1, 0.2, len(self.levels) - 3) ** 2
        shares = np.r_[0, EQUAL, (1 - EQUAL) * near / max(near.sum(), 1), 0]
        return np.asarray(shares / shares.sum())


@dataclass(frozen=True)
class Patterns:
    """A row for each comparison vector, in an order that depends only on the rows themselves."""

    traits: list[Trait]
    records: int  # in the sample
    others: int  # that each of them could be paired with
    levels: NDArray[np.int64]  # attribute x pattern
    rarities: Floats  # attribute x pattern: the mean over the pattern's pairs
    near: Bools  # neighbours; the rest are random pairs
    labels: Floats  # in log odds, if they are heeded
    pairs: Floats
    seeded: Floats  # if seeds were sought: the pairs that are seeds, and that are their rivals
    answers: Floats  # the pairs that are known links, and that are cannot-links

    @property
    def possible(self) -> int:
        return self.records * self.others

    @property
    def stands_for(self) -> float:
        """The pairs for which each random one stands."""
        unseen = self.possible - float(self.pairs @ self.near)
        return max(unseen / max(float(self.pairs @ ~self.near), 1), 1)

    def overcounted(self, attribute: int) -> Floats:
        """The log odds that are counted twice, where the group is smaller than is usual."""
        trait, equal = self.traits[attribute], self.levels[attribute] == 1
        smaller = self.rarities[attribute] + np.log(trait.column.chance)
        return np.asarray(trait.overcounted * equal * smaller)

    def tally(self, attribute: int, weights: Floats) -> Floats:
        count = len(self.traits[attribute].levels)
        return np.asarray(np.bincount(self.levels[attribute], weights, count), dtype=np.float64)


@dataclass(frozen=True)
class Chance:
    """How unrelated values of one attribute compare."""

    shares: Floats  # by level, for values as rare as those of links
    rarer: Floats  # by pattern: the log of how much less often chance reaches values this rare
    centres: Floats  # by level: what `rarer` takes off slope * rarity


def by_chance(patterns: Patterns, attribute: int, links: Floats, unrelated: Floats) -> Chance:
    """`links` and `unrelated` are pairs of each pattern. Random pairs seldom reach the best levels,
    but the neighbours hold most pairs that do, and the survey has counted all equal ones."""
    trait, level = patterns.traits[attribute], patterns.levels[attribute]
    compared = max(patterns.possible * trait.column.compared, 1)
    near = patterns.tally(attribute, unrelated * patterns.near) / compared
    random = patterns.tally(attribute, unrelated * ~patterns.near)
    linked = patterns.tally(attribute, links)
    equal = max(trait.column.chance - linked[1] / compared, near[1], 0.5 / compared)
    drawn = random[1:].sum() + 1
    shares = near + random / drawn + min(equal, 1 / drawn)
    shares[0], shares[1], shares[-1] = 0, equal, shares[-1] + 1 / drawn
    shares /= shares.sum()
    shares[0] = 1

    exponents = trait.slopes[level] * patterns.rarities[attribute]
    common = np.exp(-exponents)
    usual = (patterns.tally(attribute, patterns.pairs * common) + shares) / (
        patterns.tally(attribute, patterns.pairs) + 1
    )
    means = (patterns.tally(attribute, links * common) + 3 * usual) / (linked + 3)
    centres = -np.log(means) * (trait.slopes > 0)
    return Chance(shares, exponents - centres[level], centres)


def read_patterns(study: Study, rows: Rows) -> Patterns:
    traits = [_trait(study.pair.compared[name], each) for name, each in study.columns.items()]
    width = len(traits)
    # Where there are no two records, one pair that says nothing stands in.
    table = np.array(rows or [[0] * (2 * width + 2) + [1] + [0] * 4], dtype=np.float64)
    table = np.ascontiguousarray(table[np.lexsort(table.T[::-1])].T)
    levels, tenths, (near, labels, pairs), answers, seeded = np.split(
        table, [width, 2 * width, 2 * width + 3, 2 * width + 5]
    )
    vectors = levels.astype(np.int64), tenths / 10 / pairs, near > 0, labels
    return Patterns(traits, study.sampled, study.others, *vectors, pairs, seeded, answers)


def _trait(attribute: Compared, column: Column) -> Trait:
    between, family = attribute.levels[2:-1], attribute.family
    near = (1 if attribute.spec.rarity == "commoner" else NEAR_NAMES) * (family == "name")
    keyed = (bool(level.terms) and level.terms[0].folder == "keys" for level in between)
    slopes = [1 if each else near for each in keyed]
    # People of one rare category share names and much else, so its rarity says little of its own.
    slopes = [0, float(family != "category"), *slopes, 0]
    strong = [
        place <= attribute.near and _close(level) for place, level in enumerate(attribute.levels)
    ]
    names = [level.name for level in attribute.levels]
    kinds = attribute.name, attribute.spec.type, family
    settings = attribute.spec.rarity, attribute.spec.title
    return Trait(*kinds, column, names, np.array(slopes), np.array(strong), *settings)


def _close(level: Level) -> bool:
    """False for a slight likeness of texts, and for dates that only lie in the same few years."""
    slight = (
        term.macros.reads == "items" and (term.number or 1) < ALIKE for term in level.measures
    )
    return not any(slight) and [term.name for term in level.terms] != ["years_apart"]
