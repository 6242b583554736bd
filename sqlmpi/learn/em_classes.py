"""The kinds of pair that EM tells apart, and the counts that it sees.

Two classes, links and strangers, are not enough. Relatives share a surname and an address, and EM
would call them the links. So there are also classes of different people who have much in common.
Each of those must agree only by chance on something that is a person's own.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sqlmpi.db.engines import Results
from sqlmpi.learn.counts import Floats
from sqlmpi.learn.em_survey import Survey
from sqlmpi.plan.pairs import PairPlan

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

OFTEN, SOMETIMES, SELDOM = 0.6, 0.25, 0.08
RARE = 0.01  # the chance that strangers agree
MANY = 0.015  # of the records; fewer may be children named after a parent


@dataclass(frozen=True)
class Patterns:
    """The rows of templates/em/counts.sql, in an order that depends only on the rows."""

    levels: Ints  # pattern x attribute
    rarities: Floats  # pattern x attribute: the mean over the pattern's pairs
    blocked: Floats  # pairs of the starting passes
    strangers: Floats  # random pairs
    links: Floats  # known to be one person
    others: Floats  # known to be two


@dataclass(frozen=True)
class Classes:
    """Attributes go by their places. Classes of different people come first, strangers first."""

    personal: dict[int, float]  # a link seldom differs on these, and at most so often
    by_chance: list[set[int]]  # for each class of different people
    households: range  # those of them that hold twins, and children named after a parent
    movers: bool  # whether links have a second class, which shares only what is personal

    @property
    def apart(self) -> int:
        return len(self.by_chance)

    @property
    def count(self) -> int:
        return self.apart + 1 + self.movers


def read_patterns(pair: PairPlan, results: Results) -> Patterns:
    width = len(pair.compared)
    rows = results["em_patterns"].rows
    table = np.array(rows, dtype=np.float64).reshape(-1, 2 * width + 4)
    if not rows:  # no two records: one pair that says nothing stands in
        table = np.eye(1, 2 * width + 4, 2 * width + 1)
    table = table[np.lexsort(table.T[::-1])]
    levels, tenths, tallies = np.split(table, [width, 2 * width], axis=1)
    rarities = tenths / 10 / tallies.sum(axis=1, keepdims=True)
    return Patterns(levels.astype(np.int64), rarities, *tallies.T)


def choose_classes(pair: PairPlan, survey: Survey, patterns: Patterns) -> Classes:
    attributes, columns = list(pair.compared.values()), list(survey.columns.values())
    every = range(len(attributes))
    kinds = [each.spec.type for each in attributes]
    of_birth = ["birth" in each.name or "dob" in each.name for each in attributes]
    filled = [a for a in every if columns[a].compared > 0.3]
    chance = [each.agreeing / max(each.compared, 1e-9) for each in columns]

    def keeps_step(a: int, given: list[int]) -> bool:
        """False for such as a date of entry, which differs in many pairs that look like links."""
        rare = [b for b in every if b != a and b not in given and chance[b] < RARE]
        equal = patterns.levels == 1
        rows = equal[:, given].all(axis=1) & equal[:, rare].any(axis=1)
        seen = patterns.blocked @ (rows & (patterns.levels[:, a] > 0))
        agreeing = patterns.blocked @ (rows & equal[:, a])
        return bool(seen < max(MANY * survey.anchors, 2) or agreeing >= seen * (chance[a] + 0.1))

    names = sorted(
        (a for a in filled if kinds[a] == "name"), key=lambda a: not attributes[a].swaps_with
    )
    names = names[:2] + [a for a in names[2:] if keeps_step(a, names[:2])][:1]
    titles = [a for a in filled if columns[a].compared > 0.9 and columns[a].words >= 2.5]
    titles = sorted((a for a in titles if chance[a] < 0.05), key=lambda a: columns[a].length)[-1:]
    anchors = names or titles or [min(filled or every, key=chance.__getitem__)]
    dates = [
        a
        for a in filled
        if a not in anchors
        and (kinds[a] == "date" or columns[a].years > 0.9)
        and (of_birth[a] or keeps_step(a, anchors))
    ]
    dates = sorted(dates, key=lambda a: (not of_birth[a], chance[a]))[:1]
    # Names may often differ where a date vouches for the link, and a date where two names do.
    personal = dict.fromkeys(anchors, OFTEN if names and dates else SELDOM)
    personal |= dict.fromkeys(dates, SOMETIMES if len(names) > 1 else SELDOM)

    if names:
        # Households differ on the birth date and one name, and neighbours on all of them.
        by_chance = [{*dates, name} for name in names]
        households = range(1, 1 + len(names) * (len(personal) > 1))
        by_chance += [{*personal}] * (len(names) > 1)
    else:
        # Things: another work by the same authors, or another year's edition.
        by_chance, households = [{a} for a in personal], range(0)
    # Namesakes, of whom there are more than chance makes, since names go together.
    by_chance.append({a for a in every if a not in anchors and kinds[a] != "category"})
    by_chance = [{*every}] + [each for each in by_chance if each]
    movers = bool(names and dates) and len(personal) < len(attributes)
    return Classes(personal, by_chance, households, movers)
