"""A mixture finds something for its kind of links even in files that have none. These checks
undo that.
"""

import math

import numpy as np

from sqlmpi.learn.counts import Floats
from sqlmpi.learn.scores import chance
from sqlmpi.learn.unlabelled.kinds import EXACT
from sqlmpi.learn.unlabelled.patterns import Patterns

# Log odds. Attributes depend on each other, so chance agreement may be this much commoner than it
# seems. Then 0.74 or more of the links are left on 15 files of people, and under 0.34 on 5 without.
MISJUDGED = 2
LEFT = 0.5
OPEN = -1.5  # log odds, at which a pair goes to review and gathers no cluster
FEW = 5  # links, which show nothing
BORNE_OUT = 0.25  # of the agreement on each other attribute that exact links have
CLEAR = 0.5  # of the pairs whose main texts are about as alike as those of links, the links


def without_coincidences(patterns: Patterns, logits: Floats) -> Floats:
    """Coincidences pass for links by vouching for each other, and a little doubt undoes them all.

    Links, however few, stand without that help. If most fall, the rest bear twice the doubt.
    """
    near, share = patterns.pairs * patterns.near, 1.0
    links = float(near @ chance(logits))
    for _ in range(30):
        left = float(near @ chance(logits + math.log(share) - MISJUDGED))
        share = (left + 0.01) / (links + 0.01)
    return logits if share > LEFT else logits + math.log(share) - 2 * MISJUDGED


def anchored(patterns: Patterns, links: Floats, main: int) -> bool:
    """Whether enough links of things agree exactly to show that they are not mere variants."""
    return bool(links @ (patterns.levels[main] == 1) >= EXACT * links.sum() + FEW)


def stand_clear(patterns: Patterns, links: Floats, main: int) -> bool:
    """Whether a gap parts the links from the other pairs. Variants thin out with no such gap."""
    near = patterns.pairs * patterns.near
    found, pairs = (patterns.tally(main, each)[1:] for each in (links, near))
    found, pairs = np.cumsum(found[pairs > 0]), np.cumsum(pairs[pairs > 0])
    below = min(int(np.argmax(found >= 0.9 * found[-1])) + 1, len(pairs) - 1)
    return bool(found[-1] > CLEAR * pairs[below] + FEW)


def borne_out(patterns: Patterns, links: Floats, main: int) -> bool:
    """False if links of unequal texts lack an agreement that those of equal texts have."""
    exact = patterns.levels[main] == 1

    def agreeing(a: int, among: Floats) -> float:
        found = patterns.tally(a, among)[1:]
        return float((found @ patterns.traits[a].strong[1:] + FEW) / (found.sum() + FEW))

    others = (a for a, each in enumerate(patterns.traits) if each.family != "category")
    return all(
        agreeing(a, links * ~exact) >= BORNE_OUT * agreeing(a, links * exact)
        for a in others
        if a != main
    )


def left_open(patterns: Patterns, logits: Floats, main: int) -> Floats:
    """Where a text is all there is and some rows repeat it, a near one may be a variant or not."""
    if patterns.pairs @ (chance(logits) * patterns.near) < FEW:
        return logits
    level, rest = patterns.levels[main], np.delete(patterns.levels, main, axis=0)
    near = patterns.traits[main].strong[level] & (level > 0) & (rest <= 1).all(axis=0)
    return np.where(near, np.maximum(logits, OPEN), logits)
